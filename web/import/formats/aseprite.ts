// Aseprite's JSON, as hash or array: a sprite for each tag, or one of all the frames if there are no tags.
import { findNodeAtLocation } from 'jsonc-parser';
import { MAX_IMAGES } from '../../generated/catalogue';
import { checkPixels, checkSides } from '../budget';
import type { Animation, Frame } from '../draft';
import { fileName, findFile, grouped, Refusal, type Source, stemOf } from '../entry';
import { type Fields, fieldsOf, isFields, keyword, listOf, textOf } from '../fields';
import { blank, draw, type Pixels, wholeOf } from '../images/pixels';
import { type Json, plainValue } from '../json';
import { plainName } from '../names';
import type { Reading } from '../reading';

const USUAL_MS = 100;
const MOST_CELS = 8192;

export const isAseprite = ({ fields }: Json): boolean => 'frames' in fields && isFields(fields.meta);

export const tagsOf = ({ fields }: Json): Fields[] => listOf(fieldsOf(fields.meta).frameTags).map(fieldsOf);

const sheetName = (path: string, { fields }: Json) =>
  textOf(fieldsOf(fields.meta).image) || `${stemOf(path)}.png`;

export const sheetOf = (path: string, json: Json, pictures: readonly Source[]): Source | undefined =>
  findFile(pictures, sheetName(path, json), path) ?? findFile(pictures, `${stemOf(path)}.png`, path);

/** One entry of `frames`. Aseprite names it "title (layer) #tag number.aseprite", less what is not split. */
interface Cel {
  frame: Frame;
  milliseconds: number;
  layer: string;
  tag: string;
  number: number;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

function readCel(path: string, name: string, fields: Fields, image: Pixels): Cel {
  const { x, y, w: width, h: height } = fieldsOf(fields.frame);
  const { x: left = 0, y: top = 0 } = fieldsOf(fields.spriteSourceSize);
  if (!(isCount(x) && isCount(y) && isCount(width) && isCount(height) && isCount(left) && isCount(top))) {
    throw new Refusal(path, 'a frame has no proper place or size. Export it from Aseprite again.');
  }
  if (fields.rotated === true) throw new Refusal(path, 'its frames are rotated. Export it without rotation.');
  if (x + width > image.width || y + height > image.height) {
    throw new Refusal(path, 'a frame lies outside its picture. Export the two together again.');
  }
  checkSides(path, left + width, top + height);
  const stem = name.slice(-256).replace(/\.[a-z]+$/i, '');
  const [, rest = '', number] = /^(.*?)[ _-]?(\d*)$/s.exec(stem) ?? [];
  return {
    frame: { image, source: { x, y, width, height }, x: left, y: top },
    milliseconds: Math.max(0, Number(fields.duration)) || USUAL_MS,
    layer: /\((.*)\)/.exec(rest)?.[1] ?? '',
    tag: /^.* #(.+)$/s.exec(rest)?.[1] ?? '',
    number: number ? Number(number) : NaN,
  };
}

/** Read from the text, since a hash may repeat a name. */
function celsOf(path: string, { tree }: Json, image: Pixels): Cel[] {
  const listed = findNodeAtLocation(tree, ['frames'])?.children ?? [];
  if (listed.length === 0) throw new Refusal(path, 'it lists no frames.');
  if (listed.length > MOST_CELS) throw new Refusal(path, 'it lists over 8,192 frames. Export fewer.');
  return listed.map((node) => {
    const [key, value = node] = node.type === 'property' ? (node.children ?? []) : [];
    const fields = fieldsOf(plainValue(value));
    return readCel(path, textOf(key?.value ?? fields.filename), fields, image);
  });
}

/** The first layer is at the bottom. */
function stacked([first, ...above]: Cel[]): Cel[] {
  if (!first || above.length === 0) return first ? [first] : [];
  const frames = [first, ...above].map(({ frame }) => frame);
  const image = blank(
    Math.max(...frames.map(({ x, source }) => x + source.width)),
    Math.max(...frames.map(({ y, source }) => y + source.height)),
  );
  for (const frame of frames) draw(image, frame.image, frame.source, frame.x, frame.y);
  return [{ ...first, frame: { image, source: wholeOf(image), x: 0, y: 0 } }];
}

/** One cel for each frame, in order. Names that do not number them leave only the order to go by. */
function timelineOf(cels: Cel[]): Cel[] {
  const layers = [...grouped(cels, ({ layer }) => layer).values()];
  const counts = layers.every(
    (layer) => new Set(layer.map(({ number }) => number).filter(isCount)).size === layer.length,
  );
  const numbered = layers.flatMap((layer) =>
    counts ? layer : layer.map((cel, number) => ({ ...cel, number })),
  );
  const frames = [...grouped(numbered, ({ number }) => String(number)).values()];
  return frames.flatMap(stacked).sort((a, b) => a.number - b.number);
}

function inDirection(path: string, tag: Fields, forward: Cel[]): Cel[] {
  const direction = keyword(textOf(tag.direction)) || 'forward';
  const reverse = forward.toReversed();
  if (direction === 'forward') return forward;
  if (direction === 'reverse') return reverse;
  if (direction === 'pingpong') return [...forward, ...reverse.slice(1, -1)];
  if (direction === 'pingpong_reverse') return [...reverse, ...forward.slice(1, -1)];
  throw new Refusal(path, `the tag “${textOf(tag.name)}” has an unknown direction, “${direction}”.`);
}

/** The frames of each tag. The tags still count the frames that the export left out. */
function byTags(path: string, timeline: Cel[], tags: Fields[], reading: Reading): [Fields, Cel[]][] {
  const spans = tags.map((tag) => {
    const { name, from, to } = tag;
    if (isCount(from) && isCount(to) && from <= to) return { tag, from, to };
    throw new Refusal(path, `the tag “${textOf(name)}” names frames that are not there.`);
  });
  const first = timeline[0]?.number ?? 0;
  const isUnbroken = timeline.every(({ number }, at) => number === first + at);
  const isWhole = isUnbroken && spans.every(({ to }) => to < timeline.length);
  const alone =
    isUnbroken && !isWhole && first === 0
      ? spans.filter(({ from, to }) => to - from + 1 === timeline.length)
      : [];
  const only =
    alone.find(({ tag }) => plainName(stemOf(path)).includes(plainName(textOf(tag.name)))) ?? alone[0];
  const offset = isWhole ? first : 0;
  const tagged = spans.map((span): [Fields, Cel[]] => {
    const isIn = ({ number }: Cel) =>
      only ? span === only : number - offset >= span.from && number - offset <= span.to;
    return [span.tag, timeline.filter(isIn)];
  });
  const played = new Set(tagged.flatMap(([, cels]) => cels));
  const untagged = timeline.filter((cel) => !played.has(cel)).map(({ number }) => number);
  if (untagged.length > 0)
    reading.leaveOut(`${fileName(path)}, frames ${untagged.join(', ')}`, 'no tag plays them');
  return tagged;
}

export async function readAseprite(
  path: string,
  json: Json,
  sheet: Source | undefined,
  reading: Reading,
): Promise<Animation[]> {
  if (!sheet) {
    throw new Refusal(
      path,
      `its picture is missing. Add it and ${fileName(sheetName(path, json))} together.`,
    );
  }
  const tags = tagsOf(json);
  if (tags.length > MAX_IMAGES) throw new Refusal(path, `it has over ${MAX_IMAGES} tags. Export fewer.`);
  const cels = celsOf(path, json, await reading.picture(sheet));
  const extents = cels.map(({ frame: { x, y, source } }) => [x + source.width, y + source.height] as const);
  const [first] = Object.values(json.fields.frames as object) as unknown[];
  const width = Math.max(Number(fieldsOf(fieldsOf(first).sourceSize).w) || 0, ...extents.map(([x]) => x));
  const layers = grouped(cels, ({ layer }) => layer).size;
  if (layers > 1) checkPixels(path, (cels.length / layers) * width * Math.max(...extents.map(([, y]) => y)));

  // A "#" that every frame has, and that names no tag, is part of the title, as in "cat #2".
  const [marked = '', ...others] = new Set(cels.map(({ tag }) => tag));
  const isTitle =
    others.length === 0 &&
    (tags.length > 0 ? tags.every(({ name }) => name !== marked) : /^\d+$/.test(marked));
  const split = [...grouped(cels, ({ tag }) => (isTitle ? '' : tag))].map(([name, some]): [Fields, Cel[]] => [
    tags.find((tag) => tag.name === name) ?? { name: name || stemOf(path) },
    timelineOf(some),
  ]);
  const isSplit = tags.length === 0 || (!isTitle && cels.some(({ tag }) => tag));
  const tagged = isSplit ? split : byTags(path, split[0]?.[1] ?? [], tags, reading);
  return tagged.flatMap(([tag, forward]) => {
    const label = textOf(tag.name);
    const played = inDirection(path, tag, forward);
    if (played.length === 0) reading.leaveOut(`the tag “${label}”`, 'its frames were not exported');
    const [frames, milliseconds] = [played.map((cel) => cel.frame), played.map((cel) => cel.milliseconds)];
    return played.length === 0 ? [] : { name: label, label, path, width, frames, milliseconds };
  });
}
