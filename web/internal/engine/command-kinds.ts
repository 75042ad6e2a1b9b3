// What the driver must do around each command.
import type { Commands } from '../core/protocol';

type Names = readonly (keyof Commands)[];

/** Commands that may set the pet down on the page, or replace it, and so need fresh ledges. */
export const PLACING: Names = [
  'pointerDown',
  'pointerUp',
  'grab',
  'drop',
  'moveTo',
  'advance',
  'goOut',
  'intro',
  'toss',
  'addFriend',
  'goTo',
  'perform',
];
/** Commands that come in streams, and change nothing that another tab should wait for. */
export const FLEETING: Names = ['aim', 'errand', 'pointerMove', 'hover', 'drag', 'steer', 'visitor'];
/** Commands that bring the pet out of a garden that may be out of view, and so set time going. */
export const SUMMONING: Names = ['goTo', 'perform', 'signal', 'enter'];
/** Commands after which a hello would get in the way. */
export const TAKING_OVER: Names = [
  'talk',
  'toss',
  'goTo',
  'perform',
  'enter',
  'pointerDown',
  'grab',
  'moveTo',
  'goHome',
  'goOut',
  'advance',
  'fair',
  'tend',
];
