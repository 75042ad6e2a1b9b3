// The dock's small signs, as pixels in the text's colour. They are SVG, which needs no `img-src`.

/** Each is seven rows of seven bits. */
const GLYPHS = {
  heart: [0b0110110, 0b1111111, 0b1111111, 0b1111111, 0b0111110, 0b0011100, 0b0001000],
  open: [0b0001111, 0b0000011, 0b0000101, 0b1001001, 0b1010000, 0b1100000, 0b1111000],
  close: [0b0001001, 0b0001010, 0b0001100, 0b1111111, 0b0011000, 0b0101000, 0b1001000],
  fold: [0, 0, 0, 0, 0, 0b1111111, 0b1111111],
  home: [0b0001000, 0b0011100, 0b0111110, 0b1111111, 0b0110110, 0b0110110, 0b0110110],
  out: [0b1110000, 0b1000100, 0b1000110, 0b1011111, 0b1000110, 0b1000100, 0b1110000],
  lock: [0b0011100, 0b0100010, 0b0100010, 0b1111111, 0b1110111, 0b1110111, 0b1111111],
  eye: [0, 0, 0b1000001, 0b0111110, 0b1010101, 0b0010100, 0],
  cross: [0b1100011, 0b1110111, 0b0111110, 0b0011100, 0b0111110, 0b1110111, 0b1100011],
};

const SVG = 'http://www.w3.org/2000/svg';

export function glyph(name: keyof typeof GLYPHS): SVGElement {
  const squares = GLYPHS[name].flatMap((row, y) =>
    [0, 1, 2, 3, 4, 5, 6].map((x) => ((row << x) & 0b1000000 ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 7 7');
  svg.setAttribute('class', `glyph glyph-${name}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', squares.join(''));
  return svg;
}
