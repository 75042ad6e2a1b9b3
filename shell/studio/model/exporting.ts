// What the studio hands over: the files, and the tag that loads them.
import { strToU8, zipSync } from 'fflate';
import { dataBytes } from '../../../web/internal/pet-file/bytes';
import { MAX_FILE_BYTES } from '../../../web/internal/pet-file/checker';
import { slugOf, textOf } from './fields';
import { huntedGifts } from './home-edits';
import { withImagesApart } from './images';
import { hasArt, hasGarden, hasHome, hasPetFile, homeText, nameOf, type Pet, toText } from './pet';

export interface Part {
  /** The attribute that names it. */
  attribute: 'graph' | 'home';
  name: string;
  text: string;
}

export interface Package {
  parts: Part[];
  /** Set if a part would be too large with its images inside. They then lie beside it in this zip. */
  zip?: { name: string; make: () => Uint8Array<ArrayBuffer> };
}

function partsOf(pet: Pet, slug: string): Part[] {
  const parts: Part[] = [];
  if (hasPetFile(pet)) parts.push({ attribute: 'graph', name: `${slug}.json`, text: toText(pet) });
  if (hasHome(pet)) parts.push({ attribute: 'home', name: `${slug}-home.json`, text: homeText(pet) });
  return parts;
}

export function packageOf(whole: Pet): Package {
  const slug = slugOf(nameOf(whole)) || 'my-pet';
  const embedded = partsOf(whole, slug);
  if (embedded.every(({ text }) => new Blob([text]).size <= MAX_FILE_BYTES)) return { parts: embedded };
  const { pet, images } = withImagesApart(whole);
  const parts = partsOf(pet, slug);
  const files = () => [
    ...parts.map(({ name, text }) => [name, strToU8(text)] as const),
    ...[...images].map(([path, address]) => [path, dataBytes(address)] as const),
  ];
  // Images are compressed already.
  return {
    parts,
    zip: { name: `${slug}.zip`, make: () => zipSync(Object.fromEntries(files()), { level: 0 }) },
  };
}

export const escaped = (text: string) => text.replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);

export function tagFor(pet: Pet, parts: Part[], { isInline = false, isHunt = false }): string {
  const idOf = ({ name }: Part) => `pet-${name.replace(/\.json$/, '')}`;
  const attributes = parts.map(
    (part) => ` data-${part.attribute}="${isInline ? `#${idOf(part)}` : part.name}"`,
  );
  // Without art, a file's name is only its title.
  if (nameOf(pet) && !hasArt(pet)) attributes.push(` data-name="${escaped(nameOf(pet))}"`);
  if (!hasGarden(pet)) attributes.push(' data-garden="none"');
  const hunted = isHunt ? huntedGifts(pet).map(({ id }) => textOf(id)) : [];
  if (hunted.length > 0) attributes.push(` data-album="${escaped(hunted.join(' '))}" data-earn="off"`);
  // Left as it is, a "</script>" in a speech bubble would end the element.
  const inline = (part: Part) =>
    `\n<script type="application/json" id="${idOf(part)}">\n${part.text.replaceAll('<', '\\u003c')}</script>`;
  return `<script src="gardenling.js"${attributes.join('')} async></script>${isInline ? parts.map(inline).join('') : ''}`;
}

/** The files inside a tag, or inside a page that holds one. Null for any other text. */
export function filesInTag(text: string): Record<string, string> | null {
  if (!/^\s*</.test(text)) return null;
  const page = new DOMParser().parseFromString(text, 'text/html');
  const files = ['graph', 'home'].flatMap((key) => {
    const user = page.querySelector(`script[data-${key}^="#"], garden-pet[${key}^="#"]`);
    const id = (user?.getAttribute(`data-${key}`) ?? user?.getAttribute(key))?.slice(1);
    const json = id && page.getElementById(id)?.textContent;
    return json ? [[`${id}.json`, json] as const] : [];
  });
  return files.length > 0 ? Object.fromEntries(files) : null;
}
