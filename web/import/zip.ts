// Lists a zip from its directory, and unpacks only the files that are asked for.
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { type Entry, Refusal, type Source, startsWith } from './entry';

export const isZip = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');

/**
 * Many names are not marked as UTF-8. macOS writes UTF-8 all the same, and Japanese Windows, where Shimeji is from,
 * writes Shift JIS. A Shimeji's poses name their images, so these must come out right.
 */
function decodeText(name: Uint8Array): string | undefined {
  for (const encoding of ['utf-8', 'shift_jis']) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(name);
    } catch {
      // It is in another encoding.
    }
  }
  return undefined;
}

export async function filesInZip({ path, bytes }: Entry, mostFiles: number): Promise<Source[]> {
  const damaged = new Refusal(
    path,
    'it is damaged, or packed in an unusual way. Unzip it, and use its folder.',
  );
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    decodeText,
    checkCrc32: true,
    // Nothing is written to disk, so no name is unsafe.
    strictness: 'tolerant',
    useWebWorkers: false,
  });
  const files: Source[] = [];
  let count = 0;
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (++count > mostFiles) throw tooManyFiles(path, mostFiles);
      if (entry.encrypted) throw new Refusal(path, 'it has a password. Unzip it first, and use its folder.');
      // Packing adds next to nothing, so such a file is larger than it says.
      if (entry.compressedSize > 2 * entry.uncompressedSize + 1024) throw damaged;
      const inside = entry.filename.replaceAll('\\', '/');
      if (entry.directory || inside.endsWith('/')) continue;
      // No more comes out than the directory declares, and that is held to the limits before it is read.
      const read = () =>
        entry.arrayBuffer().then(
          (buffer) => new Uint8Array(buffer),
          () => Promise.reject(damaged),
        );
      files.push({ path: `${path.replace(/\.zip$/i, '')}/${inside}`, size: entry.uncompressedSize, read });
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
  return files;
}

export const tooManyFiles = (path: string, most: number): Refusal =>
  new Refusal(path, `there are over ${most.toLocaleString('en')} files. Pick out one pet’s.`);
