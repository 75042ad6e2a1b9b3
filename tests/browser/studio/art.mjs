// Fixtures for each form of import, drawn by code. Every frame is the same little creature in a colour that
// spells the frame's number, so a test can tell which frames an exported sprite plays, and in what order.
import { zipSync } from 'fflate';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';

// prettier-ignore
const CREATURE = [
  '.##....##.',
  '.########.',
  '##########',
  '#####o##o#',
  '##########',
  '##########',
  '.########.',
  '.##....##.',
];
export const CREATURE_SIZE = { width: CREATURE[0].length, height: CREATURE.length };

const EYE = [35, 28, 51, 255];
const STEP = 5;
const colorOf = (number) => [number * STEP, 160, 200, 255];

export const blank = (width, height) => new PNG({ width, height });

export function drawCreature(image, number, left, top, scale = 1) {
  for (let y = 0; y < CREATURE_SIZE.height * scale; y++) {
    for (let x = 0; x < CREATURE_SIZE.width * scale; x++) {
      const letter = CREATURE[Math.floor(y / scale)][Math.floor(x / scale)];
      if (letter === '.') continue;
      image.data.set(letter === 'o' ? EYE : colorOf(number), 4 * ((top + y) * image.width + left + x));
    }
  }
  return image;
}

export const png = (image) => PNG.sync.write(image, { filterType: 0, deflateLevel: 1 });

/** `rows` holds each cell's number, or null for an empty cell. */
export function sheet(rows, { cell = [16, 16], scale = 1, ground } = {}) {
  const image = blank(cell[0] * rows[0].length, cell[1] * rows.length);
  if (ground) image.data.fill(Buffer.from(ground));
  const left = (cell[0] - CREATURE_SIZE.width * scale) >> 1;
  const top = (cell[1] - CREATURE_SIZE.height * scale) >> 1;
  rows.forEach((numbers, row) =>
    numbers.forEach((number, column) => {
      if (number !== null) drawCreature(image, number, column * cell[0] + left, row * cell[1] + top, scale);
    }),
  );
  return png(image);
}

export const frame = (number, options) => sheet([[number]], options);

const numbered = (columns, rows) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, at) => (row * columns + at) % 50),
  );

export const onekoSheet = () => sheet(numbered(8, 4), { cell: [32, 32], scale: 3 });
export const petdexSheet = () => sheet(numbered(8, 9), { cell: [192, 208], scale: 8 });

/** 30×8. `frames` are `{number, left, delay, dispose}`, and each draws only its own creature. */
export function gif(frames) {
  const encoder = gifenc.GIFEncoder();
  for (const { number, left, delay, dispose } of frames) {
    const { data } = drawCreature(blank(30, 8), number, left, 0);
    const indices = Uint8Array.from({ length: 30 * 8 }, (_, at) => (data[4 * at + 3] ? 1 : 0));
    const palette = [[0, 0, 0], colorOf(number).slice(0, 3)];
    encoder.writeFrame(indices, 30, 8, { palette, delay, dispose, transparent: true });
  }
  encoder.finish();
  return Buffer.from(encoder.bytes());
}

/** Four frames of 20×20, trimmed and packed with no gaps. Frame n lay n pixels right of and above frame 0. */
export function aseprite({ form, tags }) {
  const { width: w, height: h } = CREATURE_SIZE;
  const image = blank(4 * w, h);
  const frames = [0, 1, 2, 3].map((number) => {
    drawCreature(image, number, number * w, 0);
    return {
      frame: { x: number * w, y: 0, w, h },
      rotated: false,
      trimmed: true,
      spriteSourceSize: { x: 2 + number, y: 10 - number, w, h },
      sourceSize: { w: 20, h: 20 },
      duration: 100 + 50 * number,
    };
  });
  const named = frames.map((fields, number) => [`creature ${number}.aseprite`, fields]);
  const json = {
    frames:
      form === 'hash'
        ? Object.fromEntries(named)
        : named.map(([filename, fields]) => ({ filename, ...fields })),
    meta: { image: 'creature.png', size: { w: 4 * w, h }, frameTags: tags },
  };
  return { 'creature.json': json, 'creature.png': png(image) };
}

export const shimejiSet = (folder = '', count = 23) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `${folder}shime${index + 1}.png`,
      frame(index + 1, { cell: [128, 128], scale: 8 }),
    ]),
  );

export const zip = (files) => Buffer.from(zipSync(files, { level: 1 }));

/** For each frame that an exported sprite plays: the creatures in it, left to right, and where each begins. */
export function framesOf({ image, cell: [width, height], frames }) {
  const picture = PNG.sync.read(Buffer.from(image.split(',')[1], 'base64'));
  const columns = picture.width / width;
  const cells = frames ?? Array.from({ length: (columns * picture.height) / height }, (_, index) => index);
  return cells.map((cell) => {
    const found = new Map();
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const at =
          4 * ((Math.floor(cell / columns) * height + y) * picture.width + (cell % columns) * width + x);
        if (picture.data[at + 3] === 0 || picture.data[at + 1] === EYE[1]) continue;
        const number = picture.data[at] / STEP;
        const first = found.get(number) ?? { number, x, y };
        found.set(number, { ...first, y: Math.min(first.y, y) });
      }
    }
    return [...found.values()];
  });
}

/** Each sprite's name, with the numbers of the frames that it plays. */
export const playedBy = ({ sprites }) =>
  Object.fromEntries(
    Object.entries(sprites).map(([name, sprite]) => [
      name,
      framesOf(sprite)
        .flat()
        .map(({ number }) => number),
    ]),
  );
