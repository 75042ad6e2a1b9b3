// The events that bubble from the element.
import type { GardenlingError } from './errors';
import type { GiftId } from './gifts';
import type { CareAction, Item, Place } from './state';

/** The fields of each record, besides `tick` and `type`. */
interface RecordFields {
  state: {
    state: string;
    node: string;
    gift: GiftId | null;
    need: string;
    hunger: number;
    fatigue: number;
    poop: number;
  };
  node: { id: string; ticks?: number; x: number };
  place: { place: Place };
  gift: { gift: GiftId; action: 'unlock' | 'lock'; source: 'script' | 'markup' | 'earned' | 'graph' };
  care: { action: CareAction | 'buy' | 'accident' | 'faint' | 'death'; item?: Item };
  vitals: { health: number; hygiene: number };
  bird: { id: number; action: string; [more: string]: unknown };
  fair: { action: string; [more: string]: unknown };
  emit: { name: string };
}

type RecordEvents = {
  [Type in keyof RecordFields as `pet-${Type}`]: CustomEvent<
    { tick: number; type: Type } & RecordFields[Type]
  >;
};

export interface PetEventMap extends RecordEvents {
  'pet-ready': CustomEvent<null>;
  'pet-error': CustomEvent<GardenlingError>;
  /** A save is due, stored or not. `text` is what `exportSave` gives. */
  'pet-save': CustomEvent<{ text: string }>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the events into the DOM's own map
  interface GlobalEventHandlersEventMap extends PetEventMap {}
}
