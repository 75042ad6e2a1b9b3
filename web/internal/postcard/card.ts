// Paints the postcard: the garden under the pet's name, beside a stamp with its portrait and its gifts counted.
import { GardenlingError } from '../../public/errors';
import type { Box } from '../core/protocol';
import { make } from '../base/dom';
import { write } from './lettering';

export interface Contents {
  /** All of it, at any whole number of pixels to an art pixel. */
  garden: HTMLCanvasElement;
  portrait: HTMLCanvasElement;
  /** Pictures of a few of the gifts. */
  stickers: HTMLCanvasElement[];
  greeting: string;
  name: string;
  /** Empty where there is no album. */
  count: string;
}

/** The size that link previews and messengers show uncropped. */
const CARD = { width: 1200, height: 630 };
const BORDER = 15;
const GARDEN: Box = { x: 42, y: 45, width: 960, height: 540 };
const STAMP: Box = { x: 1023, y: 42, width: 144, height: 176 };
const COLUMN = STAMP.x + STAMP.width / 2;
/** The open sky to the left of the house. */
const SKY = { x: 262, width: 390 };
const STICKER = 72;
export const MOST_STICKERS = 8;

// From assets/palette.txt.
const INK = '#231c33';
const PAPER = '#f6e7c8';
const WHITE = '#fffaf0';
const RED = '#d24b4b';
const BLUE = '#35609e';
const MINT = '#a8dcc4';
const BUTTER = '#fff0a0';

type Context = CanvasRenderingContext2D;

function fill(context: Context, colour: string, { x, y, width, height }: Box, grown = 0): void {
  context.fillStyle = colour;
  context.fillRect(x - grown, y - grown, width + 2 * grown, height + 2 * grown);
}

/** As large as fits the box, in its middle; by a whole number, unless it must shrink. */
function place(context: Context, picture: HTMLCanvasElement, box: Box, most: number): void {
  const fit = Math.min(most, box.width / picture.width, box.height / picture.height);
  const zoom = Math.floor(fit) || fit;
  const [width, height] = [picture.width * zoom, picture.height * zoom];
  context.imageSmoothingEnabled = zoom < 1;
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  context.drawImage(picture, Math.round(x), Math.round(y), width, height);
}

function paintAirMail(context: Context): void {
  const whole = { x: 0, y: 0, ...CARD };
  fill(context, WHITE, whole);
  context.setTransform(1, 0, -1, 1, 0, 0);
  for (let x = 0; x < CARD.width + CARD.height; x += 60)
    fill(context, x % 120 ? BLUE : RED, { ...whole, x, width: 36 });
  context.resetTransform();
  fill(context, PAPER, whole, -BORDER);
}

function paintStamp(context: Context, portrait: HTMLCanvasElement): void {
  fill(context, WHITE, STAMP);
  const hole = (x: number, y: number) => fill(context, PAPER, { x, y, width: 0, height: 0 }, 4);
  for (let x = 8; x < STAMP.width; x += 16) for (const y of [0, STAMP.height]) hole(STAMP.x + x, STAMP.y + y);
  for (let y = 8; y < STAMP.height; y += 16) for (const x of [0, STAMP.width]) hole(STAMP.x + x, STAMP.y + y);
  fill(context, INK, STAMP, -11);
  fill(context, MINT, STAMP, -14);
  place(context, portrait, { x: STAMP.x + 16, y: STAMP.y + 16, width: 112, height: 144 }, 6);
}

export function paintCard({ garden, portrait, stickers, greeting, name, count }: Contents): Promise<Blob> {
  const canvas = Object.assign(make('canvas'), CARD);
  const context = canvas.getContext('2d')!;
  paintAirMail(context);
  fill(context, WHITE, GARDEN, 9);
  fill(context, INK, GARDEN, 3);
  context.drawImage(garden, GARDEN.x, GARDEN.y, GARDEN.width, GARDEN.height);
  write(context, greeting, { ...SKY, y: 88, size: 34, colour: BUTTER, outline: INK });
  write(context, name, { ...SKY, y: 168, size: 104, colour: WHITE, outline: INK });

  paintStamp(context, portrait);
  write(context, count, { x: COLUMN, y: 260, width: STAMP.width + 8, size: 60, colour: INK });
  for (const [index, sticker] of stickers.entries()) {
    const corner = { x: COLUMN - STICKER + (index % 2) * STICKER, y: 304 + (index >> 1) * STICKER };
    place(context, sticker, { ...corner, width: STICKER, height: STICKER }, 2);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new GardenlingError('refused', 'The postcard could not be drawn.')),
    ),
  );
}
