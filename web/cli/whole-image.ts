// Node has no image decoders, so this finds the usual damage without one: a file that was cut short.
import { inflateSync } from 'node:zlib';

function isWholePng(bytes: Buffer, width: number, height: number): boolean {
  const data = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (type === 'IDAT') data.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
    if (type !== 'IEND') continue;
    try {
      // At most eight bytes a pixel, and a few more for each row.
      return inflateSync(Buffer.concat(data), { maxOutputLength: (width + 2) * (height + 2) * 8 }).length > 0;
    } catch {
      return false;
    }
  }
  return false;
}

/** For an image whose header gave this size. */
export function isWhole(bytes: Buffer, width: number, height: number): boolean {
  const head = bytes.toString('latin1', 0, 4);
  if (width * height === 0) return false;
  if (head === '\x89PNG') return isWholePng(bytes, width, height);
  if (head === 'RIFF') return bytes.readUInt32LE(4) + 8 <= bytes.length;
  if (head === 'GIF8') return bytes.includes('\0;', -Math.min(bytes.length, 16), 'latin1');
  // A JPEG's last scan is followed by its end.
  return (
    bytes.lastIndexOf('\xFF\xD9', undefined, 'latin1') > bytes.lastIndexOf('\xFF\xDA', undefined, 'latin1')
  );
}
