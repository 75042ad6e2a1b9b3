// Reads pictures and frames from the core's answers, in the order that src/wasm/exports.cpp writes them.
import { ROLE_IDS } from '../../generated/catalogue';
import type { Bridge, Next } from './bridge';
import type { Box, Frame, GardenFigure, HomeStamp, OwnArt, PageFigure, Plan } from './protocol';

const readBox = (next: Next): Box => ({ x: next(), y: next(), width: next(), height: next() });
const unlessEmpty = (box: Box): Box | null => (box.width > 0 && box.height > 0 ? box : null);

function readOwnArt(next: Next): OwnArt | null {
  const own = { sprite: next(), frame: next(), flipped: !!next() };
  return own.sprite < 0 ? null : own;
}

function pixelsAt({ wasm }: Bridge, address: number, box: Box | null): ImageData | null {
  if (!box || !address) return null;
  return new ImageData(
    new Uint8ClampedArray(wasm.memory.buffer, address, box.width * box.height * 4),
    box.width,
  );
}

/** A copy, which outlasts later calls. */
export function readPicture(bridge: Bridge, answer: number): ImageData | null {
  const next = bridge.read(answer);
  const box = unlessEmpty(readBox(next));
  const pixels = pixelsAt(bridge, next(), box);
  return pixels && new ImageData(pixels.data.slice(), pixels.width);
}

const readFigure = (next: Next): PageFigure => ({
  role: ROLE_IDS[next()] ?? 'prop',
  id: next(),
  key: next(),
  clickThrough: !!next(),
  opacity: next(),
  box: readBox(next),
  own: readOwnArt(next),
});

const readGardenFigure = (next: Next): GardenFigure => ({
  id: next(),
  box: readBox(next),
  own: readOwnArt(next)!,
});

const readHomeStamp = (next: Next): HomeStamp => ({
  sprite: next(),
  frame: next(),
  dark: !!next(),
  isScenery: !!next(),
  box: readBox(next),
});

function readList<Item>(next: Next, readItem: (next: Next) => Item): Item[] {
  const items = [];
  for (let left = next(); left > 0; left--) items.push(readItem(next));
  return items;
}

export function readPlan(bridge: Bridge, answer: number): Plan {
  const next = bridge.read(answer);
  const readStep = () => ({ tick: next(), index: next(), figure: readFigure(next) });
  return {
    moments: readList(next, () => ({ tick: next(), tells: !!next(), sounds: !!next() })),
    tracks: readList(next, () => readList(next, readStep)),
  };
}

export function readFrame(bridge: Bridge, answer: number): Frame {
  const next = bridge.read(answer);
  const dirty = unlessEmpty(readBox(next));
  return {
    dirty,
    pixels: pixelsAt(bridge, next(), dirty),
    front: pixelsAt(bridge, next(), dirty),
    wake: next(),
    gardenWake: next(),
    pageWake: next(),
    smooth: !!next(),
    needsPage: !!next(),
    playing: !!next(),
    petInView: unlessEmpty(readBox(next)),
    magpieInView: unlessEmpty(readBox(next)),
    figures: readList(next, readFigure),
    ownArt: WITH_HOME ? readList(next, readGardenFigure) : [],
    homeArt: WITH_HOME ? readList(next, readHomeStamp) : [],
  };
}
