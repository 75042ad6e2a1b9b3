// Paints the postcard: the garden over a caption, beside a stamp with the pet's portrait and some of its gifts.
import { GardenlingError } from '../../public/errors';
import type { Box } from '../core/protocol';
import { make } from '../base/dom';

export interface Contents {
  /** All of it, at any whole number of pixels to an art pixel. */
  garden: HTMLCanvasElement;
  portrait: HTMLCanvasElement;
  /** Pictures of a few of the gifts. */
  stickers: HTMLCanvasElement[];
  caption: string;
  /** Empty where there is no album. */
  count: string;
}

/** The size that link previews and messengers show uncropped. */
const CARD = { width: 1200, height: 630 };
const BORDER = 15;
const GARDEN: Box = { x: 30, y: 27, width: 960, height: 540 };
const STAMP: Box = { x: 1017, y: 27, width: 144, height: 176 };
const COLUMN = STAMP.x + STAMP.width / 2;
/** The middle of the line of text under the garden. */
const CAPTION_Y = 594;
const STICKER = 72;
export const MOST_STICKERS = 10;

// From assets/palette.txt.
const INK = '#231c33';
const PAPER = '#f6e7c8';
const WHITE = '#fffaf0';
const RED = '#d24b4b';
const BLUE = '#35609e';
const MINT = '#a8dcc4';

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

/** In the browser's own fonts, which know every script, and smaller if it is too wide. */
function write(context: Context, colour: string, text: string, x: number, width: number, size: number): void {
  const useSize = (size: number) => (context.font = `800 ${size}px ui-rounded, system-ui, sans-serif`);
  useSize(size);
  useSize(Math.min(size, (size * width) / context.measureText(text).width));
  Object.assign(context, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  context.fillText(text, x, CAPTION_Y, width);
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

export function paintCard({ garden, portrait, stickers, caption, count }: Contents): Promise<Blob> {
  const canvas = Object.assign(make('canvas'), CARD);
  const context = canvas.getContext('2d')!;
  paintAirMail(context);
  fill(context, INK, GARDEN, 3);
  context.drawImage(garden, GARDEN.x, GARDEN.y, GARDEN.width, GARDEN.height);
  write(context, INK, caption, GARDEN.x + GARDEN.width / 2, GARDEN.width - 30, 36);

  paintStamp(context, portrait);
  write(context, BLUE, count, COLUMN, 160, 24);
  for (const [index, sticker] of stickers.entries()) {
    const corner = { x: COLUMN - STICKER + (index % 2) * STICKER, y: 210 + (index >> 1) * STICKER };
    place(context, sticker, { ...corner, width: STICKER, height: STICKER }, 2);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new GardenlingError('refused', 'The postcard could not be drawn.')),
    ),
  );
}
