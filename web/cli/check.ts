// Gives the core's checker a file on disk, and the images beside it.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { buffer } from 'node:stream/consumers';
import { startsWith } from '../import/entry';
import { pngPatches } from '../import/images/apng';
import type { Core } from '../internal/core/core';
import { dataBytes } from '../internal/pet-file/bytes';
import {
  type Checker,
  type ImageReport,
  MAX_FILE_BYTES,
  type Problem,
  type Verdict,
} from '../internal/pet-file/checker';
import { measureImages } from '../internal/pet-file/measure';
import { decode } from './decode';

type Finding = Pick<Verdict, 'ok' | 'problems'>;

const code = 'unreadable-file';
const message = 'There is no such file, or it cannot be read. Check the path.';
const NO_IMAGE = { code, message };
const NO_FILE: Problem = { severity: 'error', code, path: '$', node: null, message };

/** Stops just past the limit, so that an endless file costs no more than a large one. */
const readWithinLimit = (path: string) =>
  buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(() => null);

async function readImage(address: string, folder: string | null) {
  if (/^data:/i.test(address)) return dataBytes(address);
  const relative = address.replace(/[?#].*/s, '').replaceAll('\\', '/');
  if (/^(\/|[^/]*:)/.test(relative)) return { code: 'image-unchecked' };
  if (folder === null) return NO_IMAGE;
  const path = join(folder, unescape(relative));
  // Opening a pipe would wait for ever.
  const isFile = await stat(path).then(
    (found) => found.isFile(),
    () => false,
  );
  return (isFile && (await readWithinLimit(path))) || NO_IMAGE;
}

/** Only a PNG is tried, since Node's decoder of JPEG refuses some that browsers show. */
async function tryDecoding(bytes: Uint8Array<ArrayBuffer>): Promise<undefined> {
  if (startsWith(bytes, '\x89PNG')) await pngPatches(bytes, decode)[0]?.pixels();
}

/** With no `folder`, the file must hold its images. */
export async function checkBytes<Result extends Pick<Verdict, 'unmeasured'>>(
  check: (bytes: Uint8Array, request: { images?: ImageReport[] }) => Result,
  bytes: Uint8Array,
  folder: string | null,
): Promise<Result> {
  const verdict = check(bytes, {});
  if (verdict.unmeasured.length === 0) return verdict;
  const images = await measureImages(
    verdict.unmeasured,
    (address) => readImage(address, folder),
    tryDecoding,
  );
  return check(bytes, { images });
}

/** Home files are checked first, since pet files may name the gifts of the first of them. */
export async function checkFiles(core: Core, files: string[]): Promise<({ file: string } & Finding)[]> {
  const contents = [];
  let gifts: string[] | undefined;
  for (const file of files) {
    const bytes = await readWithinLimit(file);
    const isHome = bytes && core.checkHome(bytes, {}).isHomeFile;
    const home = isHome ? await checkBytes(core.checkHome, bytes, dirname(file)) : undefined;
    gifts ??= home?.gifts?.flatMap(({ id, own }) => (own ? id : []));
    contents.push({ file, bytes, home });
  }
  const check: Checker = (bytes, request) => core.check(bytes, { ...request, gifts });
  const findings = [];
  for (const { file, bytes, home } of contents) {
    const verdict = home ?? (bytes && (await checkBytes(check, bytes, dirname(file))));
    findings.push({ file, ok: verdict?.ok ?? false, problems: verdict?.problems ?? [NO_FILE] });
  }
  return findings;
}
