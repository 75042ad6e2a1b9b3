// XML as a plain tree. The parser reads no DTD and expands no entity of a file's own.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { encodingOf } from '../internal/pet-file/bytes';
import { type Entry, Refusal, textIn } from './entry';

export interface Tag {
  /** Without its namespace. */
  name: string;
  attributes: ReadonlyMap<string, string>;
  children: Tag[];
  /** Of one that has no children. */
  text: string;
}

const DEEPEST = 64;
const MOST_TAGS = 200_000;

/** Comments, CDATA and instructions are matched whole, so that no "<" in them is taken for an element. */
const MARKUP = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|<(?![/!])/g;

/** Null unless the bytes are sound in that encoding, and it is a known one. */
function decoded(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).trim();
  } catch {
    return null;
  }
}

const declaredIn = (bytes: Uint8Array) =>
  /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(textIn(bytes.subarray(0, 200)))?.[1] ?? 'UTF-8';

/** Editors save as UTF-8 and leave the declaration as it was, and text in another encoding is hardly ever sound UTF-8. */
const xmlText = ({ bytes }: Entry) => decoded(bytes, encodingOf(bytes)) ?? decoded(bytes, declaredIn(bytes));

function hasTooManyTags(text: string): boolean {
  let count = 0;
  for (const [markup] of text.matchAll(MARKUP)) if (markup === '<' && ++count > MOST_TAGS) return true;
  return false;
}

/** The name of the outermost element, even of a file that is broken further down. */
export const rootName = (entry: Entry): string =>
  /<(?:[\w-]+:)?([\p{L}][^\s/>]*)/u.exec(
    (xmlText(entry) ?? textIn(entry.bytes)).slice(0, 20_000).replace(/<!--[^]*?(-->|$)/g, ''),
  )?.[1] ?? '';

/** `rename` is given the name of each element and attribute. */
export function readXml(entry: Entry, rename = (name: string) => name): Tag {
  const { path } = entry;
  const tooDeep = new Refusal(path, `its elements are nested over ${DEEPEST} deep.`);
  const text = xmlText(entry);
  if (text === null)
    throw new Refusal(path, `its text cannot be read as ${declaredIn(entry.bytes)}. Save it again as UTF-8.`);
  if (hasTooManyTags(text)) throw new Refusal(path, 'it has over 200,000 elements.');

  function convert(element: XmlElement, depth: number): Tag {
    if (depth > DEEPEST) throw tooDeep;
    const children = element.children.flatMap((child) =>
      child instanceof XmlElement ? convert(child, depth + 1) : [],
    );
    return {
      name: rename(element.name.replace(/^.*:/, '')),
      attributes: new Map(
        Object.entries(element.attributes).map(([key, value]) => [rename(key), value.trim().normalize()]),
      ),
      children,
      text: children.length > 0 ? '' : element.text.trim().normalize(),
    };
  }

  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    if (root) return convert(root, 1);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep;
    if (!(error instanceof XmlError)) throw error;
    throw new Refusal(
      path,
      `line ${error.line}, column ${error.column}. ${error.message.replace(/ \(line [^]*/, '')}.`,
    );
  }
  throw new Refusal(path, 'it has no elements.');
}

export const childrenOf = (tag: Tag | undefined, name: string): Tag[] =>
  tag?.children.filter((child) => child.name === name) ?? [];

export const childOf = (tag: Tag | undefined, name: string): Tag | undefined => childrenOf(tag, name)[0];
