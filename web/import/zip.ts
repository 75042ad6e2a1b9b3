// Lists a zip from its directory, and unpacks only the files that are asked for.
import { unzipSync } from 'fflate';
import { type Bytes, type Entry, Refusal, type Source, startsWith } from './entry';

export const isZip = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');

/**
 * A name that is not marked as UTF-8 arrives byte by byte. macOS writes UTF-8 all the same, and Japanese Windows, where
 * Shimeji is from, writes Shift JIS. A Shimeji's poses name their images, so these must come out right.
 */
function readableName(name: string): string {
  if (!/[\x80-\xff]/.test(name) || /[\u0100-\uffff]/.test(name)) return name;
  for (const encoding of ['utf-8', 'shift_jis']) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(
        Uint8Array.from(name, (byte) => byte.charCodeAt(0)),
      );
    } catch {
      // It is in another encoding.
    }
  }
  return name;
}

export function filesInZip({ path, bytes }: Entry, mostFiles: number): Source[] {
  const hasPassword = ((bytes[6] ?? 0) & 1) !== 0;
  if (hasPassword) throw new Refusal(path, 'it has a password. Unzip it first, and use its folder.');
  const damaged = new Refusal(
    path,
    'it is damaged, or packed in an unusual way. Unzip it, and use its folder.',
  );

  function unpack(name: string, size: number): Bytes {
    let unpacked: Uint8Array | undefined;
    try {
      // No more comes out than the directory declares, and that has been held to the limits.
      [unpacked] = Object.values(
        unzipSync(bytes, { filter: (file) => file.name === name && file.originalSize === size }),
      );
    } catch {
      throw damaged;
    }
    if (unpacked?.length !== size) throw damaged;
    return unpacked as Bytes;
  }

  const files: Source[] = [];
  let count = 0;
  try {
    unzipSync(bytes, {
      filter({ name, size: packedSize, originalSize: size }) {
        if (++count > mostFiles) throw tooManyFiles(path, mostFiles);
        // Packing adds next to nothing, so such a file is larger than it says.
        if (packedSize > 2 * size + 1024) throw damaged;
        const inside = readableName(name).replaceAll('\\', '/');
        const read = () => Promise.resolve().then(() => unpack(name, size));
        if (!inside.endsWith('/'))
          files.push({ path: `${path.replace(/\.zip$/i, '')}/${inside}`, size, read });
        return false;
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
  return files;
}

export const tooManyFiles = (path: string, most: number): Refusal =>
  new Refusal(path, `there are over ${most.toLocaleString('en')} files. Pick out one pet’s.`);
