// The reading of one variant: what it has used, within the limits, and what it has left out.
import { isCutShort } from '../internal/pet-file/bytes';
import { Budget, checkLength } from './budget';
import type { Draft, Format, LeftOut } from './draft';
import { type Entry, isImage, Refusal, type Source } from './entry';
import { type Film, playFilm } from './images/film';
import type { Decode, Pixels } from './images/pixels';
import { shrunk } from './images/shrink';

/** A variant as its importer finds it. */
export interface Finding {
  name: string;
  format: Format;
  /** What belongs to it, as far as can be told without reading it. */
  files: readonly Source[];
  read(reading: Reading): Promise<Partial<Draft>>;
}

export async function load(file: Source): Promise<Entry> {
  const { path } = file;
  checkLength(path, file.size);
  const bytes = await file.read().catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(path, 'it could not be read.');
  });
  if (bytes.length === 0) throw new Refusal(path, 'it is empty.');
  return { path, bytes };
}

export class Reading {
  readonly used = new Set<Source>();
  readonly #leftOut = new Map<string, LeftOut>();
  readonly #budget = new Budget();

  constructor(private readonly decoder: Decode) {}

  get leftOut(): LeftOut[] {
    return [...this.#leftOut.values()];
  }

  leaveOut(name: string, why: string): void {
    this.#leftOut.set(`${name}\n${why}`, { name, why });
  }

  async loadImage(file: Source): Promise<Entry> {
    const entry = await load(file);
    this.used.add(file);
    return this.admitImage(entry);
  }

  admitImage(entry: Entry): Entry {
    if (!isImage(entry)) {
      throw new Refusal(entry.path, 'it is not a picture inside. Save it again as PNG, WebP, GIF or JPEG.');
    }
    this.#budget.spendBytes(entry.path, entry.bytes.length);
    this.#budget.admit(entry, entry.path);
    return entry;
  }

  /** Every frame of an admitted image. */
  async play(entry: Entry): Promise<Film> {
    const damaged = new Refusal(
      entry.path,
      'the picture is damaged. Save it again as PNG, WebP, GIF or JPEG.',
    );
    if (isCutShort(entry.bytes)) throw damaged;
    return playFilm(entry, this.decoder, this.#budget).catch((error: unknown) => {
      throw error instanceof Refusal ? error : damaged;
    });
  }

  /** An admitted image that is meant to hold still. */
  async still(entry: Entry): Promise<Pixels> {
    const { images } = await this.play(entry);
    if (images.length > 1) this.leaveOut(entry.path, 'only its first frame is used here');
    return images[0];
  }

  /** One that is shrunk counts against the limit on pixels only at the size that it then has. */
  async picture(file: Source, divisor = 1): Promise<Pixels> {
    if (divisor === 1) return this.still(await this.loadImage(file));
    const image = shrunk(await new Reading(this.decoder).picture(file), divisor);
    this.used.add(file);
    this.#budget.spendBytes(file.path, file.size);
    this.#budget.spendPixels(file.path, image.width * image.height);
    return image;
  }
}
