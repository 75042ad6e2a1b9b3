// Makes a sprite of any picture: shrunk, with no ground and no margins, and with a GIF's frames side by side.
import { warn } from '../base/advice';
import { make, readPixels } from '../base/dom';
import { nextTask } from '../base/tasks';
import type { ImageReport } from './checker';
import { clearGround, edgesOf, WORKING_SIDE } from './cutout';
import { gifFrames } from './gif';
import type { Picture } from './images';

const SHEET_SIDE = 2048;
const MOST_FRAMES = 256;

const contextOf = (width: number, height: number) =>
  Object.assign(make('canvas'), { width, height }).getContext('2d', { willReadFrequently: true })!;

/** Replaces the first of `pictures`, whose file is `bytes`. Gives what the checker is to know of it. */
export async function cutDrawing(pictures: Picture[], bytes?: Uint8Array<ArrayBuffer>): Promise<ImageReport> {
  const size = { width: pictures[0]!.width, height: pictures[0]!.height };
  if (!bytes) {
    warn('This page may not read the skin, so it is shown uncut. Serve it from the same site.');
    return size;
  }
  (pictures[0] as ImageBitmap).close();
  const film = gifFrames(bytes);
  if (film.length > MOST_FRAMES)
    return { code: 'too-many-frames', message: `It has over ${MOST_FRAMES} frames. Shorten it.` };
  const columns = Math.ceil(Math.sqrt(film.length || 1));
  const scale = Math.min(1, Math.min(WORKING_SIDE, SHEET_SIDE / columns) / Math.max(size.width, size.height));
  const width = Math.ceil(size.width * scale);
  const height = Math.ceil(size.height * scale);

  const frames: ImageData[] = [];
  let isPlain = true;
  const small = contextOf(width, height);
  small.imageSmoothingQuality = 'high';
  async function keep(picture: CanvasImageSource) {
    small.clearRect(0, 0, width, height);
    small.drawImage(picture, 0, 0, width, height);
    const frame = readPixels(small.canvas)!;
    await nextTask();
    if (!clearGround(frame)) isPlain = false;
    frames.push(frame);
    await nextTask();
  }
  if (film.length > 1) {
    const screen = contextOf(size.width, size.height);
    for (const { file, area, disposal } of film) {
      const before = disposal === 3 && readPixels(screen.canvas);
      const patch = await createImageBitmap(file);
      screen.drawImage(patch, 0, 0);
      patch.close();
      await keep(screen.canvas);
      if (disposal === 2) screen.clearRect(...area);
      if (before) screen.putImageData(before, 0, 0);
    }
  } else {
    // From the file, it is shrunk off the page's thread.
    const resize = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const;
    await keep(await createImageBitmap(new Blob([bytes]), resize));
  }
  if (!isPlain) warn('The skin has no plain ground to remove, so it is shown as a rectangle.');

  const edges = edgesOf(frames);
  if (!edges) return { code: 'bad-image', message: 'It is blank, or too faint to tell from its ground.' };
  const [left, top, right, bottom] = edges;
  const cell: [number, number] = [right - left, bottom - top];
  const sheet = contextOf(columns * cell[0], Math.ceil(frames.length / columns) * cell[1]);
  frames.forEach((frame, index) => {
    const [x, y] = [(index % columns) * cell[0], Math.floor(index / columns) * cell[1]];
    sheet.putImageData(frame, x - left, y - top, left, top, ...cell);
  });
  const picture = (pictures[0] = await createImageBitmap(sheet.canvas));
  const durations = frames.map((_, index) => film[index]?.milliseconds ?? 100);
  return { width: picture.width, height: picture.height, cell, durations };
}
