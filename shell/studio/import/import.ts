// Works out what each handed file is, and imports it.
import { check } from '../check/core';
import { counted } from '../model/fields';
import { notify } from '../model/notices';
import { skinKey, skinOf, spritesOf, withFile } from '../model/pet';
import { edit, undo, work } from '../model/work';
import { addAnimations, changeArt, enqueue, replacePet, reporting, uncut } from './apply';
import { isAseprite, readAseprite, sheetOf } from './aseprite';
import { dataUrlOf, type Entry, fileName, folderOf, isImage, Refusal, stemOf } from './entry';
import { gather, type Handed } from './gather';
import { readAnimatedGif } from './gif';
import { cutOut, guessCuts, guessGrid, type Sheet } from './grid';
import { readRun, runsOf } from './loose-frames';
import { spriteName } from './names';
import type { Animation } from './pack';
import {
  embedding,
  imagesAtHand,
  isPetFile,
  type Json,
  missingImages,
  petFrom,
  readJson,
  withItsImages,
} from './pet-file';
import { decode, withoutGround } from './pixels';
import { readShimeji, shimejiSets } from './shimeji';

function whyNot({ path, bytes }: Entry): string | undefined {
  if (bytes.length === 0) return 'it is empty.';
  if (/\.(aseprite|ase)$/i.test(path))
    return 'in Aseprite, choose Export Sprite Sheet, with JSON data. Add both files.';
  if (/\.(rar|7z|tar|gz)$/i.test(path))
    return 'only zips can be unpacked here. Unpack it, and drop its folder.';
  if (/\.(png|gif|webp|jpe?g)$/i.test(path))
    return 'it is not a picture inside. Save it again as PNG, WebP, GIF or JPEG.';
  const mayBeJson =
    /\.(json[c5]?|txt|md)$/i.test(path) || /^\W*\{/.test(new TextDecoder().decode(bytes.subarray(0, 64)));
  return mayBeJson ? undefined : 'it is not a PNG, WebP, GIF or JPEG picture, a zip or a JSON file.';
}

class Import {
  /** What no importer has taken yet. */
  readonly #left: Set<Entry>;
  readonly #animations: Animation[] = [];

  constructor(private readonly entries: readonly Entry[]) {
    this.#left = new Set(entries);
  }

  async run(): Promise<void> {
    const others = this.#take(this.entries.filter((entry) => !isImage(entry)));
    const petFiles: [Entry, Json][] = [];
    for (const entry of others) await reporting(() => this.#readOther(entry, petFiles));
    const [petFile, ...more] = petFiles;
    if (petFile) {
      if (more.length > 0)
        notify({ text: `Left out ${counted(more.length, 'more pet file')}: one is open at a time.` });
      await this.#open(...petFile);
    } else if (this.#animations.length > 0 || !others.some(isDescription)) {
      await this.#readImages();
    }
    addAnimations(this.#animations);
  }

  #take(entries: Iterable<Entry>): Entry[] {
    const taken = [...entries];
    for (const entry of taken) this.#left.delete(entry);
    return taken;
  }

  async #readOther(entry: Entry, petFiles: [Entry, Json][]): Promise<void> {
    const why = whyNot(entry);
    if (why) throw new Refusal(entry.path, why);
    const json = readJson(entry);
    if (isAseprite(json.fields)) {
      const sheet = sheetOf(entry, json.fields, this.entries);
      this.#take([sheet]);
      this.#animations.push(...readAseprite(entry, json.fields, await decode(sheet)));
    } else if (isPetFile(json.fields)) {
      petFiles.push([entry, json]);
    } else {
      throw new Refusal(
        entry.path,
        'it is neither a pet file, with "nodes", "sprites" or "skin", nor Aseprite’s.',
      );
    }
  }

  async #open({ path }: Entry, { fields, hasComments }: Json): Promise<void> {
    const written = petFrom(path, fields);
    const atHand = imagesAtHand(written, this.entries, path);
    const pet = await withItsImages(written, atHand);
    this.#take(atHand.values());
    const missing = missingImages(pet).map(fileName);
    const news = [
      `Opened ${fileName(path)}.`,
      hasComments && 'Its comments will not be exported.',
      missing.length > 0 && `Now add its pictures: ${missing.slice(0, 5).join(', ')}.`,
      this.#left.size > 0 && `Left out ${counted(this.#left.size, 'picture')} that it does not use.`,
    ];
    replacePet(pet, news.filter(Boolean).join(' '));
  }

  async #readImages(): Promise<void> {
    const awaited = imagesAtHand(work.value.pet, [...this.#left]);
    if (awaited.size > 0) {
      edit(await embedding(awaited));
      notify({
        text: `Filled in ${counted(this.#take(new Set(awaited.values())).length, 'missing picture')}.`,
      });
    }
    const [set, ...otherSets] = shimejiSets([...this.#left]);
    if (set) return this.#readShimeji(set, otherSets.length);

    for (const entry of [...this.#left]) {
      this.#take([entry]);
      await reporting(() => {
        const animation = readAnimatedGif(entry);
        if (animation) this.#animations.push(animation);
        else this.#left.add(entry);
      });
    }
    for (const run of runsOf([...this.#left])) {
      const [only] = run;
      await reporting(async () => {
        if (only && run.length === 1) await this.#readSheet(only);
        else this.#animations.push(await readRun(run));
      });
    }
  }

  /** Whatever else comes with a set, such as its program's icon, is not the pet. */
  async #readShimeji(set: Entry[], otherSets: number): Promise<void> {
    this.#animations.push(...(await readShimeji(set)));
    if (otherSets === 0) return;
    const folder = fileName(folderOf(set[0]?.path ?? '').slice(0, -1));
    notify({
      text: `Took the Shimeji in “${folder}”, and left out ${otherSets} more. For another, drop its folder alone.`,
    });
  }

  async #readSheet(entry: Entry): Promise<void> {
    const sheet = { path: entry.path, image: await decode(entry) };
    const skin = await dataUrlOf(entry);
    if (check(JSON.stringify({ skin })).ok) return wearSkin(skin, sheet);
    // A handful of strips, each named for what it shows, needs no questions.
    const grid = guessGrid(sheet.image);
    const [cut, ...more] = guessCuts(sheet, grid, Object.keys(spritesOf(work.value.pet)));
    if (this.entries.length > 1 && cut && more.length === 0 && !withoutGround(sheet.image)) {
      this.#animations.push(cutOut(sheet, grid, { ...cut, name: spriteName(stemOf(entry.path)) }));
    } else {
      uncut.set([...uncut.value, sheet]);
    }
  }
}

/** A refused description's pictures are left alone, so that the author can mend it and add both again. */
const isDescription = ({ path }: Entry) => /\.json$/i.test(path) && !folderOf(path);

/** The checker knows a skin by its size alone, which an ordinary sheet may happen to share. */
function wearSkin(skin: string, sheet: Sheet): void {
  const cutInstead = () => {
    if (work.value.pet === dressed) undo();
    else edit((pet) => (skinOf(pet) === skin ? withFile(pet, { skin: undefined }) : pet));
    uncut.set([...uncut.value, sheet]);
  };
  changeArt((pet) => withFile(pet, { [skinKey(pet)]: skin }), {
    text: `${fileName(sheet.path)} has the size of an oneko or petdex sheet, and is now the pet’s skin.`,
    action: { label: 'Cut it up instead', run: cutInstead },
  });
  const dressed = work.value.pet;
}

export function importFiles(handed: readonly Handed[]): void {
  if (handed.length > 0) enqueue(async () => new Import(await gather(handed)).run());
}
