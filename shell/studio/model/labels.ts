// What the forms call each field of a file. Messages use the same words.
import { exitsOf } from './exits';
import type { Fields } from './fields';

const LABELS: Readonly<Record<string, string>> = {
  id: 'Node’s name',
  type: 'Type',
  sprite: 'Sprite',
  fps: 'Frames a second',
  duration: 'Length',
  'duration.min': 'Min length',
  'duration.max': 'Max length',
  'duration.mode': 'Counted in',
  'duration.finishAnimation': 'Let the animation finish',
  paths: 'Paths',
  text: 'It says',
  sound: 'Sound',
  fact: 'Question',
  event: 'When',
  gift: 'Gift',
  path: 'Page’s path',
  name: 'Event’s name',
  min: 'From %',
  max: 'To %',
  selector: 'Element’s CSS selector',
  choices: 'Answers',
  add: 'Add',
  set: 'Set to',
  speed: 'Pixels a second',
  on: 'It moves on',
  face: 'It faces',
  velocity: 'Velocity',
  endVelocity: 'Velocity at the end',
  velocities: 'Or a velocity for each frame',
  at: 'Begins at x, y %',
  to: 'Stops between %',
  opacity: 'Opacity at start, end',
  turn: 'Then it turns round',

  image: 'Picture',
  cell: 'Frame width, height',
  frames: 'Frames to play',
  durations: 'Milliseconds for each frame',
  anchor: 'Feet at x, y',
  grip: 'Grips at x, y',
  scale: 'Scale',
  flip: 'It is drawn facing left',
  smooth: 'Smooth',
};

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const exitLabel = (label: string): string => `${capitalised(label)}, go to`;

/** `path` leads from a node or a sprite to one of its fields, as `duration.min` or `paths[0].weight` do. */
export function labelOf(path: string, owner: Fields = {}): string {
  const [, list, index, part = ''] = /^(paths|choices)\[(\d+)\]\.?(.*)/.exec(path) ?? [];
  const partLabel = { weight: 'Weight', href: 'Link' }[part] ?? (list === 'paths' ? 'Path' : 'Answer');
  if (index) return `${partLabel} ${Number(index) + 1}`;
  const key = path.replace(/\[\d+\]/g, '');
  if (key === 'fps' && owner.type !== undefined) return 'Frames/s';
  const exit = owner.type !== undefined && exitsOf(owner).find(({ name }) => name === key);
  if (exit) return exitLabel(exit.label);
  if (key === 'name' && owner.event === 'signal') return 'Signal’s name';
  if (key === 'name' && owner.event === 'page') return 'Page event, such as submit';
  const ofCount = { name: 'Count’s name', min: 'At least', max: 'At most' }[key];
  if (typeof ofCount === 'string' && [owner.type, owner.fact].includes('count')) return ofCount;
  return Object.hasOwn(LABELS, key) ? String(LABELS[key]) : capitalised(key);
}

const GIFT_LABELS: Readonly<Record<string, string>> = {
  id: 'Id',
  name: 'Name',
  hint: 'Hint',
  spot: 'Where it stands',
  use: 'What the pet does',
  flip: 'Mirrored',
};

/** The same for a field of a gift, or of the home file. */
export function giftLabelOf(path: string): string {
  const key = path.replace(/\[\d+\]/g, '');
  return Object.hasOwn(GIFT_LABELS, key) ? String(GIFT_LABELS[key]) : labelOf(key);
}
