// vscode-pets: a folder of COLOUR_ACTION_8fps.gif for each species.
import type { Animation } from '../draft';
import { fileName, folderName, folderOf, grouped, type Source } from '../entry';
import type { Fields } from '../fields';
import { plainName } from '../names';
import { inkOf, standing } from '../pack';
import type { Finding, Reading } from '../reading';

/** Longer actions come before those that end them. */
const SPRITE_OF_ACTION = new Map(
  Object.entries({
    fall_from_grab: 'fall',
    walk_fast: 'walk-fast',
    with_ball: 'with-ball',
    wallclimb: 'wall',
    wallgrab: 'wall-grab',
    idle: 'idle',
    walk: 'walk',
    run: 'run',
    lie: 'sleep',
    swipe: 'swipe',
    land: 'land',
    stand: 'stand',
    jump: 'jump',
  }),
);

/** Its pets take a step of 3 pixels ten times a second, or 1.6 of those when they hurry. */
const WALK_SPEED = 30;
const FAST_SPEED = 48;
const IDEAL_HEIGHT = 24;
/** A pose is never this much wider and taller at once, so such a GIF was drawn at another scale. */
const ANOTHER_SCALE = 1.6;

const stemOf = ({ path }: Source) => /^(.+_.+)_\d+fps\.gif$/i.exec(fileName(path))?.[1]?.toLowerCase();

/** Colours and actions may both hold underscores, so an unknown action goes to the longest colour that fits. */
function colourOf(stem: string, colours: readonly string[] = []): string | undefined {
  const action = [...SPRITE_OF_ACTION.keys()].find((known) => stem.endsWith(`_${known}`));
  return action ? stem.slice(0, -action.length - 1) : colours.find((colour) => stem.startsWith(`${colour}_`));
}

function atOneSize(animations: Animation[]): Animation[] {
  const inks = animations.map(inkOf);
  const usual =
    inks[
      Math.max(
        0,
        animations.findIndex(({ name }) => name === 'idle'),
      )
    ];
  if (!usual) return animations;
  const scale =
    usual.height > IDEAL_HEIGHT
      ? 1 / Math.round(usual.height / IDEAL_HEIGHT)
      : Math.round(IDEAL_HEIGHT / usual.height);
  return animations.map((animation, index) => {
    const { width, height } = inks[index] ?? usual;
    const ratios = [usual.width / width, usual.height / height] as const;
    const differs = Math.min(...ratios) > ANOTHER_SCALE || Math.max(...ratios) < 1 / ANOTHER_SCALE;
    const factor = differs ? Math.sqrt(ratios[0] * ratios[1]) : 1;
    return { ...animation, scale: Math.min(64, Number((scale * factor).toPrecision(3))) };
  });
}

function nodesFor(names: string[]): Fields[] {
  const stroll = { min: 4, max: 12 };
  const pastimes = [
    { id: 'idle', type: 'idle', sprite: 'idle', duration: 5 },
    { id: 'walk', type: 'walk', sprite: 'walk', speed: WALK_SPEED, duration: stroll },
    { id: 'walk-fast', type: 'walk', sprite: 'walk-fast', speed: FAST_SPEED, duration: stroll },
    { id: 'lie', type: 'idle', sprite: 'sleep', duration: 5 },
    { id: 'climb', type: 'climb', sprite: 'wall', else: 'start' },
  ].filter(({ sprite }) => names.includes(sprite));
  if (pastimes.length < 2) return [];
  const reaction = (event: string, node: Fields & { id: string; sprite: string }) =>
    names.includes(node.sprite)
      ? [
          { id: `on-${event}`, type: 'on', event, next: node.id },
          { ...node, next: 'start' },
        ]
      : [];
  return [
    { id: 'start', type: 'start', next: 'choose' },
    { id: 'choose', type: 'random', paths: pastimes.map(({ id }) => ({ next: id })) },
    ...pastimes.map((node) => ({ ...node, next: 'choose' })),
    ...reaction('stroke', { id: 'swipe', type: 'idle', sprite: 'swipe', duration: 1.5 }),
    ...reaction('click', { id: 'run', type: 'walk', sprite: 'run', speed: 2 * FAST_SPEED, duration: 3 }),
  ];
}

async function readColour(colour: string, files: Source[], reading: Reading) {
  const animations: Animation[] = [];
  for (const file of files) {
    const label = stemOf(file)?.slice(colour.length + 1) ?? '';
    const { images, milliseconds } = await reading.play(await reading.loadImage(file));
    const name = SPRITE_OF_ACTION.get(label) ?? (plainName(label) || 'sprite');
    animations.push({ name, label, path: file.path, ...standing(images), milliseconds });
  }
  return { animations: atOneSize(animations), nodes: nodesFor(animations.map(({ name }) => name)) };
}

export function findVscodePets(pictures: readonly Source[]): Finding[] {
  const species = [...grouped(pictures.filter(stemOf), ({ path }) => folderOf(path)).values()];
  return species.flatMap((files) => {
    const colours = files
      .flatMap((file) => colourOf(stemOf(file) ?? '') ?? [])
      .sort((a, b) => b.length - a.length);
    const byColour = grouped(files, (file) => colourOf(stemOf(file) ?? '', colours) ?? '');
    byColour.delete('');
    return [...byColour].map(([colour, some]): Finding => ({
      name: species.length > 1 ? `${folderName(some[0]?.path ?? '')}/${colour}` : colour,
      format: 'vscode-pets',
      files: some,
      read: (reading) => readColour(colour, some, reading),
    }));
  });
}
