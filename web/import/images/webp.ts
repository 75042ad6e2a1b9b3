// Splits an animated WebP into plain ones, which any decoder reads.
import { type Bytes, startsWith } from '../entry';
import { bytesOf, joined, type Patch, viewOf } from './patch';
import type { Decode } from './pixels';

const HAS_ALPHA = 0x10;

function chunk(type: string, ...parts: Uint8Array[]): Bytes {
  const bytes = joined([bytesOf(type), new Uint8Array(4), ...parts]);
  viewOf(bytes).setUint32(4, bytes.length - 8, true);
  return bytes;
}

function patchOf(frame: Bytes, decode: Decode): Patch {
  const view = viewOf(frame);
  const number = (at: number) => view.getUint32(at, true) & 0xffffff;
  const flags = view.getUint8(15);
  const header = chunk('VP8X', Uint8Array.of(HAS_ALPHA, 0, 0, 0), frame.subarray(6, 12));
  return {
    area: { x: 2 * number(0), y: 2 * number(3), width: number(6) + 1, height: number(9) + 1 },
    milliseconds: number(12),
    replaces: (flags & 2) !== 0,
    afterwards: flags & 1 ? 'clear' : 'keep',
    pixels: () => decode(chunk('RIFF', bytesOf('WEBP'), header, frame.subarray(16))),
  };
}

/** None for a WebP that holds still. */
export function webpPatches(bytes: Bytes, decode: Decode): Patch[] {
  const patches: Patch[] = [];
  for (let at = 12, length; at + 8 <= bytes.length; at += 8 + length + (length % 2)) {
    length = viewOf(bytes).getUint32(at + 4, true);
    if (startsWith(bytes, 'ANMF', at)) patches.push(patchOf(bytes.subarray(at + 8, at + 8 + length), decode));
  }
  return patches;
}
