// Stands in for the engine's core/unpack.ts and its runtime. Chromium holds a content script's WebAssembly to the page's
// policy, and even an attempt would be reported to the site. So on pages the core is always JavaScript.
import { nextTask } from '../../../web/internal/base/tasks';
import { CORE, shared } from './guest';

export const unpack = () => Promise.resolve(new Uint8Array());

export async function start(_: BufferSource, host: WebAssembly.ModuleImports): Promise<unknown> {
  const exports = shared[CORE]!({ env: host });
  await nextTask();
  exports._initialize();
  return exports;
}
