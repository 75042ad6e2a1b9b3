// Checks a pet file on disk with the images beside it, as src/cli/pet_loader.cpp does.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { dataBytes, imageSize, isCutShort } from '../internal/pet-file/bytes';
import {
  type Checker,
  type HomeChecker,
  type HomeVerdict,
  type ImageReport,
  MAX_FILE_BYTES,
  MAX_IMAGE_PIXELS,
  MAX_IMAGE_SIDE,
  TOO_LARGE,
  type Verdict,
} from '../internal/pet-file/checker';
import { isDamagedPng } from './png';

const UNREADABLE = {
  code: 'unreadable-file',
  message: 'There is no such file, or it cannot be read. Check the path.',
};

/** Stops just past the limit, so that an endless file costs no more than a large one. Null if it cannot be read. */
function readWithinLimit(path: string, onlyRegular = false): Buffer | null {
  let file;
  try {
    // Opening a pipe would wait for ever.
    if (onlyRegular && !statSync(path).isFile()) return null;
    file = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
    let length = 0;
    for (let more = 1; more > 0; length += more)
      more = readSync(file, bytes, length, bytes.length - length, null);
    return bytes.subarray(0, length);
  } catch {
    return null;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function measure(addresses: string[], folder: string | null): ImageReport[] {
  let pixels = 0;
  return addresses.map((address) => {
    if (pixels > MAX_IMAGE_PIXELS) return {};
    const path = address.replace(/[?#].*/s, '').replaceAll('\\', '/');
    const isData = /^data:/i.test(address);
    if (!isData && /^(\/|[^/]*:)/.test(path)) return { code: 'image-unchecked' };
    const bytes = isData
      ? Buffer.from(dataBytes(address))
      : folder !== null && readWithinLimit(join(folder, unescape(path)), true);
    if (!bytes) return UNREADABLE;
    if (bytes.length > MAX_FILE_BYTES) return TOO_LARGE;
    const [width, height] = imageSize(bytes) ?? [0, 0];
    const fits = Math.max(width, height) <= MAX_IMAGE_SIDE && (pixels += width * height) <= MAX_IMAGE_PIXELS;
    const isDamaged = fits && width > 0 && (isCutShort(bytes) || isDamagedPng(bytes, width, height));
    return isDamaged ? {} : { width, height };
  });
}

/** Nothing for any other file. A pipe can be read only once, and is taken for a pet file. */
export function checkIfHome(check: HomeChecker, path: string): HomeVerdict | undefined {
  const bytes = readWithinLimit(path, true);
  const verdict = bytes && check(bytes, {});
  if (!bytes || !verdict?.isHomeFile) return undefined;
  return check(bytes, { images: measure(verdict.unmeasured, dirname(path)) });
}

export function checkFile(check: Checker, path: string): Pick<Verdict, 'ok' | 'problems'> {
  const bytes = readWithinLimit(path);
  if (!bytes) {
    const { code, message } = UNREADABLE;
    return { ok: false, problems: [{ severity: 'error', code, path: '$', node: null, message }] };
  }
  return checkBytes(check, bytes, dirname(path));
}

/** With no `folder`, the file must hold its images. */
export function checkBytes(check: Checker, bytes: Uint8Array, folder: string | null): Verdict {
  const verdict = check(bytes, {});
  if (verdict.unmeasured.length === 0) return verdict;
  return check(bytes, { images: measure(verdict.unmeasured, folder) });
}
