// Stands in for the engine's core/unpack.ts and its runtime. Chromium holds a content script's WebAssembly to the page's
// policy, and even an attempt would be reported to the site. So on pages the core is always JavaScript.
import instantiate from 'gardenling:core-in-js';

export const unpack = () => Promise.resolve(new Uint8Array());

export function start(_: BufferSource, host: WebAssembly.ModuleImports): Promise<unknown> {
  const exports = instantiate({ env: host }) as { _initialize(): void };
  exports._initialize();
  return Promise.resolve(exports);
}
