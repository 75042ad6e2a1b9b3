import { decompressFrame, parseGIF } from 'gifuct-js';
import type { Bytes } from '../entry';
import type { Patch } from './patch';

export function gifPatches(bytes: Bytes): Patch[] {
  const gif = parseGIF(new Uint8Array(bytes).buffer);
  return gif.frames
    .filter((frame) => 'image' in frame)
    .map((frame) => {
      const { left: x, top: y, width, height } = frame.image.descriptor;
      const control = frame.gce as typeof frame.gce | undefined;
      const disposal = control?.extras.disposal;
      return {
        area: { x, y, width, height },
        milliseconds: 10 * (control?.delay ?? 0),
        replaces: false,
        afterwards: disposal === 2 ? 'clear' : disposal === 3 ? 'restore' : 'keep',
        pixels: () => ({
          width,
          height,
          data: new Uint8ClampedArray(decompressFrame(frame, gif.gct, true).patch),
        }),
      };
    });
}
