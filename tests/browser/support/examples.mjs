import { readFileSync } from 'node:fs';
import { inCheckout } from './server.mjs';

/** The fenced blocks of a Markdown page, each with its `language`, its `code`, and `where` it stands. */
export function examplesIn(path) {
  const text = readFileSync(inCheckout(path), 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    where: `${path}:${text.slice(0, index).split('\n').length}`,
  }));
}
