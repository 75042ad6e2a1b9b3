// Rewrites what the checker reads leniently in its plain form, which is the only one that the editor handles.
import { asNumber, type Fields, isFields, keyword } from './fields';

type Rule = (value: unknown) => unknown;

const kept: Rule = (value) => value;
const name: Rule = (value) =>
  typeof value === 'string' ? value.trim().normalize() : typeof value === 'number' ? String(value) : value;
const word: Rule = (value) => (typeof value === 'string' ? keyword(value) : name(value));
const flag: Rule = (value) => (word(value) === 'true' ? true : word(value) === 'false' ? false : value);

const each =
  (rule: Rule): Rule =>
  (value) =>
    Array.isArray(value) ? value.map(rule) : value;
const numbers = each(asNumber);

/** Unknown keys stay exactly as they are. A known one that is null is as good as absent. */
function object(rules: Record<string, Rule>, otherwise = kept): Rule {
  const known = new Map(Object.entries(rules).map((entry) => [keyword(entry[0]), entry]));
  return (value) => {
    if (!isFields(value)) return otherwise(value);
    const members = new Map<string, unknown>();
    for (const [written, member] of Object.entries(value)) {
      const [key, rule] = known.get(keyword(written)) ?? [written];
      if (rule && member === null) members.delete(key);
      else members.set(key, rule ? rule(member) : member);
    }
    return Object.fromEntries(members);
  };
}

const node = object({
  id: name,
  type: word,
  next: name,
  then: name,
  else: name,
  sprite: word,
  fps: asNumber,
  duration: object({ mode: word, min: asNumber, max: asNumber, finishAnimation: flag }, asNumber),
  paths: each(object({ next: name, weight: asNumber })),
  text: kept,
  sound: word,
  fact: word,
  min: asNumber,
  max: asNumber,
  gift: word,
  path: name,
  event: word,
  name,
  selector: name,
  choices: each(object({ label: kept, href: kept, next: name })),
  add: asNumber,
  set: asNumber,
  speed: asNumber,
  on: word,
  face: word,
  velocity: numbers,
  endVelocity: numbers,
  velocities: each(numbers),
  at: numbers,
  to: numbers,
  opacity: numbers,
  turn: flag,
  fall: name,
  edge: name,
  position: numbers,
});

const PICTURE = {
  image: kept,
  cell: numbers,
  frames: numbers,
  fps: asNumber,
  durations: numbers,
  flip: flag,
  anchor: numbers,
  scale: asNumber,
  smooth: flag,
};

const sprite = object({ ...PICTURE, grip: numbers, head: numbers, hands: numbers, eyes: each(numbers) });

const sprites: Rule = (value) =>
  isFields(value)
    ? Object.fromEntries(Object.entries(value).map(([key, member]) => [keyword(key), sprite(member)]))
    : value;

const root = object({
  version: asNumber,
  name: kept,
  nodes: each(node),
  sprites,
  images: kept,
  skin: kept,
  displayName: kept,
  spritesheetPath: kept,
});

export function tidy(written: Fields): Fields {
  const file = root(written) as Fields;
  // A pet.json may leave its sheet unnamed, but would not be known for one once it had nodes.
  const isPetdex = 'displayName' in file && !['nodes', 'sprites', 'skin'].some((key) => key in file);
  return isPetdex && !file.spritesheetPath ? { ...file, spritesheetPath: 'spritesheet.webp' } : file;
}

const spot: Rule = (value) => (Array.isArray(value) ? numbers(value) : word(value));

const homeRoot = object({
  version: asNumber,
  gifts: each(object({ ...PICTURE, id: word, name: kept, hint: kept, use: word, spot })),
  scenery: object({ day: sprite, night: sprite }),
});

export const tidyHome = (written: Fields): Fields => homeRoot(written) as Fields;
