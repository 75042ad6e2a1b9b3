// Node has no image decoders of its own, so these are bundled into the command.
import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm';
import decodePng, { init as startPng } from '@jsquash/png/decode';
import webpWasm from '@jsquash/webp/codec/dec/webp_dec.wasm';
import decodeWebp, { init as startWebp } from '@jsquash/webp/decode';
import { decode as decodeJpeg } from 'jpeg-js';
import type { Decode } from '../import';
import { startsWith } from '../import/entry';
import { upright } from './orientation';

let webpStarted: Promise<void> | undefined;

export const decode: Decode = async (bytes) => {
  const { buffer } = new Uint8Array(bytes);
  if (startsWith(bytes, '\x89PNG')) {
    await startPng(pngWasm);
    return decodePng(buffer);
  }
  if (startsWith(bytes, 'RIFF')) {
    await (webpStarted ??= startWebp({ wasmBinary: webpWasm, locateFile: String }));
    return decodeWebp(buffer);
  }
  const jpeg = decodeJpeg(bytes, { useTArray: true });
  const { width, height, data, exifBuffer } = jpeg as typeof jpeg & { exifBuffer?: Uint8Array };
  return upright({ width, height, data: new Uint8ClampedArray(data) }, exifBuffer);
};
