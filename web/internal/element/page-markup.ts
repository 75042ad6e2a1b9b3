// Makes a pet obey the page's `data-pet-` attributes. It is this host's choice: the engine reads no markup.
import { listen, OVERHEAR } from '../base/dom';
import type { PetEngine } from '../engine/engine';
import type { Host } from '../engine/host';
import { watchMarkup } from '../guide/markup';
import { ReactionQueue } from '../guide/queue';
import { firstPet } from './roster';

interface ElementHost extends Host {
  /** Does it now, or else before the first picture. */
  later(call: (engine: PetEngine) => void): void;
}

/** Returns the host's `reactions`. */
export function obeyMarkup(host: ElementHost): ReactionQueue {
  const { signal } = host;
  const queue = new ReactionQueue(signal, () => host.storageKey);
  host.later((engine) => engine.guide.takeReactions());
  // Every pet gets the gifts, and the first speaks for the page.
  watchMarkup(signal, (reactions, event) =>
    queue.add(
      host.element === firstPet ? reactions : reactions.map(({ gifts, once }) => ({ gifts, once })),
      event,
    ),
  );
  // The pet file that is on its way may have nodes for these.
  for (const on of ['click', 'submit'] as const) {
    const keep = (event: Event) =>
      host.site.graph && !queue.fileListens && queue.add([{ on, eventPath: event.composedPath() }], event);
    listen(window, on, signal, keep, OVERHEAR);
  }
  return queue;
}
