// Art pixels, and the screen's own.

/** Device pixels to an art pixel: the whole number nearest to this many CSS pixels, so that all are alike. */
export const zoomFor = (scale: number) => Math.max(1, Math.round(scale * devicePixelRatio));

const OPAQUE = 32;

/** The opaque pixels as a CSS shape, for an element that is `width` by `height`. */
export function traced(pixels: ImageData, width: number, height: number): string {
  const [across, down] = [width / pixels.width, height / pixels.height];
  let path = '';
  for (let y = 0; y < pixels.height; y++) {
    const opaque = (x: number) => x < pixels.width && pixels.data[(y * pixels.width + x) * 4 + 3]! >= OPAQUE;
    for (let x = 0; x < pixels.width; x++) {
      const start = x;
      while (opaque(x)) x++;
      if (x > start) path += `M${start * across} ${y * down}H${x * across}v${down}H${start * across}z`;
    }
  }
  return `path('${path || 'M0 0'}')`;
}
