// Node has no image decoders, but it can tell whether the usual format's pixels will unpack.
import { inflateSync } from 'node:zlib';

export function isDamagedPng(bytes: Buffer, width: number, height: number): boolean {
  if (bytes.toString('latin1', 1, 4) !== 'PNG') return false;
  const data = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const isPixels = bytes.toString('latin1', at + 4, at + 8) === 'IDAT';
    if (isPixels) data.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  try {
    // At most eight bytes a pixel, and a few more for each row.
    return inflateSync(Buffer.concat(data), { maxOutputLength: (width + 2) * (height + 2) * 8 }).length === 0;
  } catch {
    return true;
  }
}
