// Parts a drawing from the plain ground that it is on. It has no DOM, since the npm command uses it too.

/** Red, green, blue and alpha, row by row. A browser's ImageData is one. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export type Edges = [left: number, top: number, right: number, bottom: number];

/** By how much, of 255, a pixel's red, green or blue may differ from the ground beside it. */
export const DEFAULT_TOLERANCE = 30;

/** Pixels a side. A pet is shown far smaller; shrinking evens out paper, and a frame is cut out within a short task. */
export const WORKING_SIDE = 400;

/** How slowly the ground's colour follows the pixels: enough for a shadow on paper, but not for an outline. */
const LAG = 16;
/** What is so many times smaller than the largest piece is dirt. */
const SPECK = 100;

/** Adds to `pixels` each neighbour that `enters` takes, and their neighbours in turn. */
export function spread(
  { width, height }: Pixels,
  pixels: number[],
  enters: (to: number, from: number) => unknown,
) {
  for (const from of pixels) {
    const x = from % width;
    for (const to of [x ? from - 1 : -1, x + 1 < width ? from + 1 : -1, from - width, from + width])
      if (to >= 0 && to < width * height && enters(to, from)) pixels.push(to);
  }
  return pixels;
}

/**
 * Clears the ground from the edges inwards, so that white eyes stay. A picture with a clear edge needs nothing.
 * False, with nothing changed, if most of its edge is not of one ground.
 */
export function clearGround(image: Pixels, tolerance = DEFAULT_TOLERANCE): boolean {
  const { width, height, data } = image;
  const rim: number[] = [];
  for (let x = 0; x < width; x++) rim.push(x, width * height - 1 - x);
  for (let y = 0; y < height; y++) rim.push(y * width, y * width + width - 1);
  if (rim.some((pixel) => data[pixel * 4 + 3]! < 128)) return true;

  // The ground's colour at each pixel that it has reached. The fourth number is 1 there.
  const ground = new Float32Array(data.length);
  const isGround = (to: number, from: number) => {
    if (ground[(to *= 4) + 3]) return false;
    from *= 4;
    for (let i = 0; i < 3; i++) if (Math.abs(data[to + i]! - ground[from + i]!) > tolerance) return false;
    for (let i = 0; i < 3; i++)
      ground[to + i] = ground[from + i]! + (data[to + i]! - ground[from + i]!) / LAG;
    return (ground[to + 3] = 1);
  };
  const usual = rim.sort((one, other) => data[one * 4 + 1]! - data[other * 4 + 1]!)[rim.length >> 1]!;
  ground.set(data.subarray(usual * 4, usual * 4 + 3), usual * 4);
  const seeds = rim.filter((pixel) => isGround(pixel, usual));
  const cleared = spread(image, seeds, isGround);
  if (rim.filter((pixel) => ground[pixel * 4 + 3]).length * 2 < rim.length) return false;

  const pieces = [];
  const isNew = (pixel: number) => !ground[pixel * 4 + 3] && (ground[pixel * 4 + 3] = 1);
  for (let pixel = 0; pixel < width * height; pixel++)
    if (isNew(pixel)) pieces.push(spread(image, [pixel], isNew));
  const largest = pieces.reduce((most, { length }) => Math.max(most, length), 0);
  for (const piece of [cleared, ...pieces.filter(({ length }) => length * SPECK < largest)])
    for (const pixel of piece) data[pixel * 4 + 3] = 0;
  return true;
}

/** What holds all that can be seen in any of the frames, which are of one size. Null if nothing can. */
export function edgesOf(frames: readonly Pixels[]): Edges | null {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { width, height, data } of frames) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (data[(y * width + x) * 4 + 3]! < 16) continue;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = Math.max(bottom, y + 1);
      }
    }
  }
  return right ? [left, top, right, bottom] : null;
}

/** A copy with no ground and no margins. Null if nothing is left. */
export function cutOut(image: Pixels, tolerance?: number): Pixels | null {
  const whole = { width: image.width, height: image.height, data: image.data.slice() };
  clearGround(whole, tolerance);
  const edges = edgesOf([whole]);
  if (!edges) return null;
  const [left, top, right, bottom] = edges;
  const [width, height] = [right - left, bottom - top];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * whole.width + left) * 4;
    data.set(whole.data.subarray(start, start + width * 4), y * width * 4);
  }
  return { width, height, data };
}
