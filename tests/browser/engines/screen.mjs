// Reads screenshots. Boxes are in viewport pixels, and `ratio` is the screenshot's pixels to one of those.

/** Two of Pim's colours. */
export const SKIN = '201,101,154,255';
export const OUTLINE = '35,28,51,255';

export const colourAt = ({ data, width }, x, y) =>
  data.subarray((y * width + x) * 4, (y * width + x + 1) * 4).join();

/** The box around a screenshot's pixels of one colour, in viewport pixels. */
export function extentOf(colour, screen, ratio) {
  const [xs, ys] = [new Set(), new Set()];
  for (let at = 0; at < screen.data.length; at += 4) {
    if (colour.some((value, channel) => screen.data[at + channel] !== value)) continue;
    xs.add((at / 4) % screen.width);
    ys.add(Math.floor(at / 4 / screen.width));
  }
  const [x, y, width, height] = [Math.min(...xs), Math.min(...ys), xs.size, ys.size].map((n) => n / ratio);
  return { x, y, width, height };
}

export function coloursIn(screen, box, ratio) {
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((n) => Math.round(n * ratio));
  const colours = new Set();
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) colours.add(colourAt(screen, x, y));
  return colours;
}
