// Where a host comes in: `createEngine`, then the engine's `restore` and `begin`, and at the end its `leave`.
import { GardenlingError } from '../../public/errors';
import { canvasOf, make } from '../base/dom';
import { nextTask } from '../base/tasks';
import { loadCore } from '../core/core';
import { adoptStyles } from '../view/layer';
import { PetEngine } from './engine';
import type { Host } from './host';

const OLDEST_BROWSERS = 'Chrome 105, Firefox 121 or Safari 16.4';

function whyNoCore(): string {
  if (!('DecompressionStream' in globalThis))
    return `This browser has no DecompressionStream, so there is no pet. It needs ${OLDEST_BROWSERS}, or later.`;
  if (!('WebAssembly' in globalThis)) return 'This browser has WebAssembly turned off, so there is no pet.';
  return "WebAssembly cannot run here, so there is no pet. If the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.";
}

/** Rejects with `wasm-unavailable`, or with the signal's reason. */
export async function createEngine(host: Host): Promise<PetEngine> {
  const core = await loadCore().catch((cause: unknown) => {
    throw Object.assign(new GardenlingError('wasm-unavailable', whyNoCore()), { cause });
  });
  // The first canvas and the style sheets are slow to make, and the engine's parts are enough for one task.
  await nextTask();
  canvasOf(new ImageData(1, 1));
  adoptStyles(make('div').attachShadow({ mode: 'closed' }));
  await nextTask();
  host.signal.throwIfAborted();
  return new PetEngine(core, host);
}
