// Splits an animated PNG into plain ones, which any decoder reads. The libraries for this unpack or copy every frame
// before its limits can be checked.
import CRC32 from 'crc-32';
import type { Bytes } from '../entry';
import { bytesOf, joined, type Patch, viewOf } from './patch';
import type { Decode } from './pixels';

const SIGNATURE_LENGTH = 8;

function chunk(type: string, data: Uint8Array): Bytes {
  const bytes = joined([new Uint8Array(4), bytesOf(type), data, new Uint8Array(4)]);
  viewOf(bytes).setUint32(0, data.length);
  viewOf(bytes).setInt32(bytes.length - 4, CRC32.buf(bytes.subarray(4, -4)));
  return bytes;
}

function* chunksOf(bytes: Bytes): Generator<[type: string, data: Bytes]> {
  const view = viewOf(bytes);
  for (let at = SIGNATURE_LENGTH; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === 'IEND') return;
    yield [type, bytes.subarray(at + 8, at + 8 + view.getUint32(at))];
  }
}

/** A PNG that holds still gives one patch. Colour profiles are left behind, so that a colour key still matches. */
export function pngPatches(bytes: Bytes, decode: Decode): Patch[] {
  const shared = new Map<string, Bytes>();
  const plain: Bytes[] = [];
  const frames: { control: Bytes; data: Bytes[] }[] = [];
  for (const [type, data] of chunksOf(bytes)) {
    if (['IHDR', 'PLTE', 'tRNS'].includes(type)) shared.set(type, data);
    if (type === 'fcTL') frames.push({ control: data, data: [] });
    if (type === 'IDAT') (frames.at(-1)?.data ?? plain).push(data);
    if (type === 'fdAT') frames.at(-1)?.data.push(data.subarray(4));
  }
  const header = shared.get('IHDR') ?? new Uint8Array();
  if (frames.length === 0) {
    frames.push({
      control: joined([new Uint8Array(4), header.subarray(0, 8), new Uint8Array(14)]),
      data: plain,
    });
  }
  return frames.map(({ control, data }) => {
    const view = viewOf(control);
    const [width = 0, height = 0, x = 0, y = 0] = [4, 8, 12, 16].map((at) => view.getUint32(at));
    const still = () =>
      joined([
        bytes.subarray(0, SIGNATURE_LENGTH),
        ...[...shared].map(([type, part]) =>
          chunk(type, part === header ? joined([control.subarray(4, 12), header.subarray(8)]) : part),
        ),
        chunk('IDAT', joined(data)),
        chunk('IEND', new Uint8Array()),
      ]);
    return {
      area: { x, y, width, height },
      milliseconds: Math.round((1000 * view.getUint16(20)) / (view.getUint16(22) || 100)),
      afterwards: (['keep', 'clear', 'restore'] as const)[view.getUint8(24)] ?? 'keep',
      replaces: view.getUint8(25) === 0,
      pixels: () => decode(still()),
    };
  });
}
