// Aseprite's JSON, as hash or array: a sprite for each tag, or one of all the frames if there are no tags.
import { MAX_IMAGES } from '../../../web/generated/catalogue';
import { type Fields, fieldsOf, isFields, listOf, textOf } from '../model/fields';
import { type Entry, fileName, findImage, Refusal, stemOf } from './entry';
import { plainName, spriteName } from './names';
import type { Animation, Frame } from './pack';

const USUAL_MS = 100;

export const isAseprite = (json: Fields): boolean => 'frames' in json && isFields(json.meta);

export function sheetOf(entry: Entry, json: Fields, entries: readonly Entry[]): Entry {
  const named = textOf(fieldsOf(json.meta).image) || `${stemOf(entry.path)}.png`;
  const sheet =
    findImage(entries, named, entry.path) ?? findImage(entries, `${stemOf(entry.path)}.png`, entry.path);
  if (sheet) return sheet;
  throw new Refusal(entry.path, `its picture is missing. Add it and ${fileName(named)} together.`);
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

function readFrame(path: string, fields: Fields, image: ImageData): Frame {
  const { x, y, w: width, h: height } = fieldsOf(fields.frame);
  const { x: left = 0, y: top = 0 } = fieldsOf(fields.spriteSourceSize);
  if (!(isCount(x) && isCount(y) && isCount(width) && isCount(height) && isCount(left) && isCount(top))) {
    throw new Refusal(path, 'a frame has no proper place or size. Export it from Aseprite again.');
  }
  if (fields.rotated === true) throw new Refusal(path, 'its frames are rotated. Export it without rotation.');
  if (x + width > image.width || y + height > image.height) {
    throw new Refusal(path, 'a frame lies outside its picture. Export the two together again.');
  }
  return { image, source: { x, y, width, height }, x: left, y: top };
}

function orderOf(path: string, { name, from, to, direction = 'forward' }: Fields, count: number): number[] {
  if (!isCount(from) || !isCount(to) || from > to || to >= count) {
    throw new Refusal(path, `the tag “${textOf(name)}” names frames that are not there.`);
  }
  const forward = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const reverse = forward.toReversed();
  if (direction === 'forward') return forward;
  if (direction === 'reverse') return reverse;
  if (direction === 'pingpong') return [...forward, ...reverse.slice(1, -1)];
  if (direction === 'pingpong_reverse') return [...reverse, ...forward.slice(1, -1)];
  throw new Refusal(path, `the tag “${textOf(name)}” has an unknown direction.`);
}

export function readAseprite({ path }: Entry, json: Fields, image: ImageData): Animation[] {
  const listed = (isFields(json.frames) ? Object.values(json.frames) : listOf(json.frames)).map(fieldsOf);
  if (listed.length === 0) throw new Refusal(path, 'it lists no frames.');
  const frames = listed.map((fields) => readFrame(path, fields, image));
  const { w: fullWidth } = fieldsOf(listed[0]?.sourceSize);
  const width = frames.reduce(
    (most, { x, source }) => Math.max(most, x + source.width),
    Number(fullWidth) || 0,
  );
  const tags = listOf(fieldsOf(json.meta).frameTags).map(fieldsOf);
  if (tags.length > MAX_IMAGES) throw new Refusal(path, `it has over ${MAX_IMAGES} tags. Export fewer.`);
  const whole = { name: spriteName(stemOf(path)), from: 0, to: frames.length - 1 };
  return (tags.length > 0 ? tags : [whole]).map((tag) => {
    const order = orderOf(path, tag, frames.length);
    return {
      name: plainName(textOf(tag.name)) || 'idle',
      path,
      width,
      frames: order.flatMap((index) => frames[index] ?? []),
      milliseconds: order.map((index) => Math.max(0, Number(listed[index]?.duration)) || USUAL_MS),
    };
  });
}
