// XML as a plain tree. The parser reads no DTD and expands no entity of a file's own.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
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

function xmlText({ bytes }: Entry): string {
  const text = textIn(bytes);
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(text)?.[1];
  try {
    return declared ? new TextDecoder(declared).decode(bytes).trim() : text;
  } catch {
    // An unknown encoding is read as UTF-8, which is right for the markup at least.
    return text;
  }
}

/** The name of the outermost element, even of a file that is broken further down. */
export const rootName = (entry: Entry): string =>
  /<(?:[\w-]+:)?([\p{L}][^\s/>]*)/u.exec(
    xmlText(entry)
      .slice(0, 20_000)
      .replace(/<!--[^]*?(-->|$)/g, ''),
  )?.[1] ?? '';

/** `rename` is given the name of each element and attribute. */
export function readXml(entry: Entry, rename = (name: string) => name): Tag {
  const { path } = entry;
  const tooDeep = new Refusal(path, `its elements are nested over ${DEEPEST} deep.`);
  const text = xmlText(entry);
  if (text.split('<', 2 * MOST_TAGS + 1).length > 2 * MOST_TAGS)
    throw new Refusal(path, 'it has over 200,000 elements.');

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
