// From what was dropped or picked to a flat list of files, with folders walked and zips unpacked.
import { Budget, checkLength } from './budget';
import { type Entry, Refusal } from './entry';
import { isWanted, isZip, unzip } from './zip';

export type Handed = File | FileSystemDirectoryEntry;

/** Must be called during the drop: the browser forgets its items afterwards. */
export const handedIn = ({ items }: DataTransfer): Handed[] =>
  [...items].flatMap((item): Handed | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });

async function* filesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<[string, File]> {
  const reader = folder.createReader();
  const readSome = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const entry of some) {
      if (entry.isDirectory) {
        yield* filesIn(entry as FileSystemDirectoryEntry);
      } else if (isWanted(entry.fullPath)) {
        const file = entry as FileSystemFileEntry;
        yield [entry.fullPath.slice(1), await new Promise((resolve, reject) => file.file(resolve, reject))];
      }
    }
  }
}

export async function gather(handed: readonly Handed[]): Promise<Entry[]> {
  const budget = new Budget();
  const entries: Entry[] = [];

  async function add(path: string, file: File, source: string): Promise<void> {
    checkLength(path, file.size);
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Refusal(path, 'it could not be read.');
    });
    const entry = { path, bytes: new Uint8Array(buffer) };
    budget.spendBytes(source, file.size);
    if (isZip(entry)) return void entries.push(...unzip(entry, budget));
    budget.admit(entry, source);
    entries.push(entry);
  }

  for (const item of handed) {
    const before = entries.length;
    if (item instanceof File) await add(item.name, item, item.name);
    else for await (const [path, file] of filesIn(item)) await add(path, file, item.name);
    if (entries.length === before) throw new Refusal(item.name, 'it holds no pictures and no pet file.');
  }
  return entries.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}
