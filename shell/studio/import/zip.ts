// Unpacks a zip a little at a time, counting what really comes out: the sizes that it declares may be false.
import { Unzip, type UnzipFile, UnzipInflate } from 'fflate';
import { type Budget, checkLength } from './budget';
import { type Entry, isLitter, Refusal, startsWith } from './entry';

/** Deflate grows about a thousandfold at most, so one step overshoots a limit by 2 MB at most. */
const STEP_BYTES = 2048;

export const isZip = ({ bytes }: Entry): boolean =>
  startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');

export const isWanted = (path: string): boolean =>
  /\.(png|gif|webp|jpe?g|json)$/i.test(path) && !isLitter(path);

function joined(chunks: Uint8Array[], length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

export function unzip({ path: zipPath, bytes }: Entry, budget: Budget): Entry[] {
  const hasPassword = ((bytes[6] ?? 0) & 1) !== 0;
  if (hasPassword) throw new Refusal(zipPath, 'it has a password. Unzip it first, and drop its folder.');
  const entries: Entry[] = [];
  let begun = 0;

  function unpack(file: UnzipFile): void {
    if (!isWanted(file.name)) return;
    const path = `${zipPath.replace(/\.zip$/i, '')}/${file.name}`;
    const chunks: Uint8Array[] = [];
    let length = 0;
    begun++;
    checkLength(path, file.originalSize ?? 0);
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      checkLength(path, (length += chunk.length));
      budget.spendBytes(zipPath, chunk.length);
      chunks.push(chunk);
      if (!isLast) return;
      const entry = { path, bytes: joined(chunks, length) };
      budget.admit(entry, zipPath);
      entries.push(entry);
    };
    file.start();
  }

  const damaged = new Refusal(
    zipPath,
    'it is damaged, or packed in an unusual way. Unzip it, and drop its folder.',
  );
  const reader = new Unzip(unpack);
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      reader.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
  if (entries.length < begun) throw damaged;
  if (entries.length === 0) throw new Refusal(zipPath, 'it holds no pictures and no pet file.');
  return entries;
}
