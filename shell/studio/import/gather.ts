// From what was dropped, picked or pasted to a flat list of files, with folders walked and tags taken apart.
import { MOST_FILES, Refusal, type Source } from '../../../web/import';
import { textIn } from '../../../web/import/entry';
import { filesInTag } from '../model/exporting';

export type Handed = File | FileSystemDirectoryEntry;

/** A page that holds a pet file and a home file of the largest size. */
const LARGEST_PAGE = 20 << 20;

/** Must be called during the drop: the browser forgets its items afterwards. */
export const handedIn = ({ items }: DataTransfer): Handed[] =>
  [...items].flatMap((item): Handed | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });

const sourceOf = (path: string, file: Blob): Source => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

async function* filesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<Source> {
  const reader = folder.createReader();
  const readSome = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const entry of some) {
      if (entry.isDirectory) {
        yield* filesIn(entry as FileSystemDirectoryEntry);
      } else {
        const file = await new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
        yield sourceOf(entry.fullPath.slice(1), file);
      }
    }
  }
}

async function sourcesIn(file: File): Promise<Source[]> {
  const whole = sourceOf(file.name, file);
  const mayBeTag = !/\.(a?png|gif|webp|jpe?g|zip|xml)$/i.test(file.name) && file.size <= LARGEST_PAGE;
  const inside =
    mayBeTag &&
    (await whole
      .read()
      .then(textIn)
      .then(filesInTag, () => null));
  return inside ? Object.entries(inside).map(([name, json]) => sourceOf(name, new Blob([json]))) : [whole];
}

export async function gather(handed: readonly Handed[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const item of handed) {
    for await (const source of item instanceof File ? await sourcesIn(item) : filesIn(item)) {
      if (sources.push(source) <= MOST_FILES) continue;
      throw new Refusal(
        item.name,
        `it holds over ${MOST_FILES.toLocaleString('en')} files. Pick out one pet’s.`,
      );
    }
  }
  return sources;
}
