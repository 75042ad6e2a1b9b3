// Node has no image decoders of its own, so these are bundled into the command.
import decodeWebp, { init } from '@jsquash/webp/decode';
import webpWasm from '@jsquash/webp/codec/dec/webp_dec.wasm';
import { decode as decodeJpeg } from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Decode, Pixels } from '../import';
import { startsWith } from '../import/entry';

const CHECKSUM_BYTES = 4;

let webpStarted: Promise<void> | undefined;

async function decodeWithLibwebp(bytes: Uint8Array): Promise<Pixels> {
  await (webpStarted ??= init({ wasmBinary: webpWasm, locateFile: String }));
  return decodeWebp(new Uint8Array(bytes).buffer);
}

/** Browsers pass over whatever follows a PNG's end, and so editors keep notes there. pngjs would refuse it. */
function decodePng(bytes: Buffer): PNG {
  const end = '\0\0\0\0IEND';
  return PNG.sync.read(bytes.subarray(0, bytes.indexOf(end) + end.length + CHECKSUM_BYTES), {
    checkCRC: false,
  });
}

export const decode: Decode = async (bytes) => {
  if (startsWith(bytes, 'RIFF')) return decodeWithLibwebp(bytes);
  const { width, height, data } = startsWith(bytes, '\x89PNG')
    ? decodePng(Buffer.from(bytes))
    : decodeJpeg(bytes, { useTArray: true });
  return { width, height, data: new Uint8ClampedArray(data) };
};
