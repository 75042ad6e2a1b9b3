// From a draft to a pet file with its images inside.
import type { Draft } from './draft';
import { type Fields, patched } from './fields';
import { plainName } from './names';
import { packArt } from './pack';

/** Sheets that are still uncut are not in it. */
export function buildPet({ format, name, animations, nodes, skin }: Draft): Fields {
  const { sprites, images } = packArt(animations, plainName(name) || format);
  return patched(
    { version: nodes.length > 0 || images.size > 0 ? 2 : 1 },
    {
      name: name || undefined,
      nodes: nodes.length > 0 ? nodes : undefined,
      skin: skin?.url,
      sprites: sprites.size > 0 ? Object.fromEntries(sprites) : undefined,
      images: images.size > 0 ? Object.fromEntries(images) : undefined,
    },
  );
}
