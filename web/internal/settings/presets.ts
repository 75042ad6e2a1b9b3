// preset="oneko": the classic cat that follows the pointer. Its sheet is the `skin`.

/** Facing matters: most of its poses have no mirror image. */
const pose = (id: string, sprite: string, duration: unknown, more?: object) => ({
  id,
  type: 'move',
  on: 'air',
  face: 'right',
  sprite,
  duration,
  next: 'idle',
  ...more,
});

const SIDES = {
  w: { fact: 'x', max: 1 },
  e: { fact: 'x', min: 98 },
  n: { fact: 'y', max: 2 },
  s: { fact: 'y', min: 97 },
};
const PASTIMES = ['tired', 'groom', ...Object.keys(SIDES)];

/** The built-in pet, which it is without a skin, has one way to scratch. */
const nodesOf = (hasSkin: boolean) => [
  { id: 'start', type: 'start', next: 'enter' },
  pose('enter', 'idle', 0.1, { at: [1, 2], next: 'chase' }),
  { id: 'away', type: 'on', event: 'pointer-away', next: 'alert' },
  pose('alert', 'alert', 0.6, { next: 'chase' }),
  { id: 'chase', type: 'chase', speed: 100, duration: 1e6, next: 'idle' },
  pose('idle', 'idle', { min: 1, max: 40 }, { next: 'choose' }),
  { id: 'choose', type: 'random', paths: PASTIMES.map((next) => ({ next })) },
  pose('tired', 'yawn', 0.8, { next: 'sleep' }),
  pose('sleep', 'sleep', 18.4, { fps: 2.5 }),
  pose('groom', 'groom', 1),
  ...Object.entries(SIDES).flatMap(([side, near]) => [
    { id: side, type: 'if', ...near, then: `scratch-${side}`, else: 'choose' },
    pose(`scratch-${side}`, hasSkin ? `scratch-${side}` : 'wall', 1, side === 'w' ? { face: 'left' } : {}),
  ]),
];

/** The attributes that the preset gives, unless the page does. */
export const onekoAttributes = (hasSkin: boolean): Record<string, string> => ({
  garden: 'none',
  controls: 'off',
  surfaces: 'none',
  storage: 'none',
  focusMode: '',
  name: 'Neko',
  graph: JSON.stringify({ version: 2, nodes: nodesOf(hasSkin) }),
});
