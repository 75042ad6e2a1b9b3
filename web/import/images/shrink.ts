// Makes a picture smaller with no canvas, so that Node and the browser give the same pixels.
import { blank, type Pixels } from './pixels';

/** Each pixel is the mean of those that it covers, and a clear one lends it no colour. */
export function shrunk(image: Pixels, divisor: number): Pixels {
  if (divisor <= 1) return image;
  const { width, height, data } = image;
  const small = blank(Math.max(1, Math.round(width / divisor)), Math.max(1, Math.round(height / divisor)));
  const sums = new Float64Array(small.data.length);
  const counts = new Uint32Array(small.width * small.height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * small.height) / height) * small.width;
    for (let x = 0; x < width; x++) {
      const [from, to] = [4 * (y * width + x), row + Math.floor((x * small.width) / width)];
      const alpha = data[from + 3]!;
      for (let part = 0; part < 3; part++) sums[4 * to + part]! += data[from + part]! * alpha;
      sums[4 * to + 3]! += alpha;
      counts[to]!++;
    }
  }
  sums.forEach((sum, at) => (small.data[at] = sum / (at % 4 === 3 ? counts[at >> 2]! : sums[at | 3]! || 1)));
  return small;
}
