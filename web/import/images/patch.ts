// GIF, APNG and animated WebP all store each frame as a patch on those before it.
import type { Box } from '../../internal/core/protocol';
import type { Bytes } from '../entry';
import type { Pixels } from './pixels';

export interface Patch {
  area: Box;
  milliseconds: number;
  /** Its clear pixels wipe what lies under them. */
  replaces: boolean;
  afterwards: 'keep' | 'clear' | 'restore';
  /** Called only once the whole film is known to be within the limits. */
  pixels(): Pixels | Promise<Pixels>;
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const bytesOf = (text: string): Bytes => new TextEncoder().encode(text);

export function joined(parts: readonly Uint8Array[]): Bytes {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((offset, part) => (bytes.set(part, offset), offset + part.length), 0);
  return bytes;
}
