// Reads frames, plans and paintings from the core's answers, in the order that src/wasm/exports.cpp writes them.
import { ROLE_IDS } from '../../generated/catalogue';
import type { Bridge, Next } from './bridge';
import type { Box, Frame, PageFigure, Painting, Plan } from './protocol';

/** Stands for the home file, where a pet's id would say whose art it is. */
export const HOME_FILE_ART = -1;

const readBox = (next: Next): Box => ({ x: next(), y: next(), width: next(), height: next() });
const unlessEmpty = (box: Box): Box | null => (box.width > 0 && box.height > 0 ? box : null);

function readList<Item>(next: Next, readItem: (next: Next) => Item): Item[] {
  const items = [];
  for (let left = next(); left > 0; left--) items.push(readItem(next));
  return items;
}

/** Unless they are copied, its pixels are wasm memory, and last only until the next call. */
export function readPainting(bridge: Bridge, answer: number, copy: boolean): Painting {
  const next = bridge.read(answer);
  function readLayer() {
    const [box, address] = [readBox(next), next()];
    const bytes =
      address && new Uint8ClampedArray(bridge.wasm.memory.buffer, address, box.width * box.height * 4);
    return {
      box,
      pixels: bytes ? new ImageData(copy ? bytes.slice() : bytes, box.width) : null,
      own: {
        owner: next(),
        sprite: next(),
        frame: next(),
        flipped: !!next(),
        dark: !!next(),
        angle: next(),
        part: unlessEmpty(readBox(next)),
      },
    };
  }
  return { box: readBox(next), layers: readList(next, readLayer) };
}

const readFigure = (next: Next): PageFigure => ({
  role: ROLE_IDS[next()] ?? 'prop',
  id: next(),
  key: next(),
  clickThrough: !!next(),
  opacity: next(),
  box: readBox(next),
});

export function readPlan(bridge: Bridge, answer: number): Plan {
  const next = bridge.read(answer);
  const readStep = () => ({ tick: next(), index: next(), figure: readFigure(next) });
  return {
    moments: readList(next, () => ({ tick: next(), tells: !!next(), sounds: !!next() })),
    tracks: readList(next, () => readList(next, readStep)),
    garden: readList(next, () => ({ tick: next(), key: next() })),
  };
}

export function readFrame(bridge: Bridge, answer: number): Frame {
  const next = bridge.read(answer);
  const garden = next();
  return {
    garden: garden < 0 ? null : garden,
    wake: next(),
    gardenWake: next(),
    pageWake: next(),
    smooth: !!next(),
    needsPage: !!next(),
    playing: !!next(),
    petInView: unlessEmpty(readBox(next)),
    magpieInView: unlessEmpty(readBox(next)),
    figures: readList(next, readFigure),
  };
}
