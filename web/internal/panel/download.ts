// Hands the visitor a file.
import { make } from '../base/dom';

/** The browser needs the address until the download has begun. */
const DOWNLOAD_MS = 60_000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
