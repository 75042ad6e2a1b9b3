// What the extension's scripts in one page know of each other. They share globals that the page cannot see.

/** Both are harmless when repeated. */
export interface Guest {
  come(): void;
  leave(): void;
}

export const GATE = Symbol.for('gardenling.gate');
export const GUEST = Symbol.for('gardenling.guest');

/** See ci/web/wasm-to-js.mjs. */
export const CORE = Symbol.for('gardenling.core');

export const shared = globalThis as {
  [GATE]?: true;
  [GUEST]?: Guest;
  [CORE]?: (imports: WebAssembly.Imports) => { _initialize(): void };
};

/** The attribute of the one element that the extension puts in a page. */
export const MARK = 'data-gardenling-guest';

/** Firefox stops a removed extension's scripts without a word, but takes its styles back. guest.css needs this one. */
export const LIFELINE = `[${MARK}]{--guest-display:block!important}`;
