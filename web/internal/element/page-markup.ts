// Makes a pet obey the page's `data-pet-` attributes. It is this host's choice: the engine reads no markup.
import type { PetEngine } from '../engine/engine';
import type { Host } from '../engine/host';
import { watchMarkup } from '../guide/markup';
import { Relay } from '../guide/relay';
import { firstPet } from './roster';

interface ElementHost extends Host {
  /** Null until it is ready. */
  readonly engine: PetEngine | null;
  /** Does it now, or else before the first picture. */
  later(call: (engine: PetEngine) => void): void;
}

/** Returns the host's `setOff`. */
export function obeyMarkup(host: ElementHost): Host['setOff'] {
  const { setOff } = new Relay(
    host,
    () => host.engine?.guide,
    (call) => host.later((engine) => call(engine.guide)),
  );
  // Every pet gets the gifts, and the first speaks for the page.
  watchMarkup(host.signal, (reactions, event) =>
    setOff(
      host.element === firstPet ? reactions : reactions.map(({ gifts, once }) => ({ gifts, once })),
      event,
    ),
  );
  return setOff;
}
