// JSON as people save it: with comments, trailing commas, a Markdown fence, or in UTF-16.
import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { textIn } from './entry';
import { type Fields, isFields } from './fields';

export interface Json {
  fields: Fields;
  /** Keeps the order of keys, and those that repeat. */
  tree: Node;
}

export function jsonText(bytes: Uint8Array): string {
  const text = textIn(bytes);
  const fenced = /^[{/]/.test(text) ? null : /```[^{[\r\n]*([^]*?)(```|$)/.exec(text);
  return fenced?.[1] ?? text;
}

export const plainValue = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

/** Null unless it is a sound JSON object. */
export function parseJson(bytes: Uint8Array): Json | null {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(jsonText(bytes), errors, { allowTrailingComma: true });
    const fields = tree && errors.length === 0 && plainValue(tree);
    return tree && isFields(fields) ? { fields, tree } : null;
  } catch {
    // It is nested too deeply for the parser.
    return null;
  }
}
