// Works out which pets the handed files hold. Each file belongs to the first importer that knows it.
import type { Draft, Variant } from './draft';
import { type Bytes, folderName, folderOf, Refusal, type Source } from './entry';
import { freeName } from './fields';
import { isAseprite } from './formats/aseprite';
import { findSheep } from './formats/esheep';
import { findPetFile, isPetFile } from './formats/pet-file';
import { findPetdex, isPetdex } from './formats/petdex';
import { findPictures } from './formats/pictures';
import { type Config, findShimejis, isShimeji, readConfig } from './formats/shimeji';
import { findVscodePets } from './formats/vscode-pets';
import type { Decode } from './images/pixels';
import { type Inventory, takeInventory } from './inventory';
import { type Json, parseJson } from './json';
import { type Finding, load, Reading } from './reading';
import { rootName } from './xml';

const UNKNOWN =
  'it is in no known format. These are known: a Gardenling pet file, eSheep’s animations.xml, a Shimeji, ' +
  'a vscode-pets folder, an oneko or petdex sheet, Aseprite’s JSON, PNG, WebP, GIF and JPEG pictures, and zips of them.';

/** Of all the JSON and XML that is looked into. */
const MOST_TEXT_MEGABYTES = 128;

class Survey {
  readonly #findings: Finding[] = [];
  #textBytes = 0;

  constructor(private readonly inventory: Inventory) {}

  async findAll(): Promise<Finding[]> {
    const { pictures } = this.inventory;
    const exports: [Source, Json][] = [];
    const broken: Source[] = [];
    for (const file of this.inventory.json) {
      const bytes = await this.#text(file);
      const json = bytes && parseJson(bytes);
      if (json === null) broken.push(file);
      if (!json) continue;
      if (isAseprite(json)) exports.push([file, json]);
      else if (isPetFile(json)) this.#findings.push(findPetFile(file, json, pictures));
      else if (isPetdex(json)) this.#findings.push(findPetdex(file, json, pictures));
    }
    await this.#findInXml();
    this.#findings.push(...findVscodePets(this.#unclaimed(pictures)));
    // A broken description would leave its pictures to be taken for something that they are not.
    const [unread] = broken;
    if (unread && this.#findings.length + exports.length === 0) return [findPetFile(unread, null, pictures)];
    for (const file of broken) this.inventory.shut.set(file, 'it is not sound JSON.');
    // Beside a program's own pet, other pictures are its icons and previews.
    if (this.#findings.length === 0) return findPictures(exports, pictures);
    const art = findPictures(exports, this.#unclaimed(pictures));
    const hasOnlyPetFiles = this.#findings.every(({ format }) => format === 'gardenling');
    return [...this.#findings, ...art.filter(({ format }) => format === 'aseprite' && !hasOnlyPetFiles)];
  }

  async #findInXml(): Promise<void> {
    const configs: Config[] = [];
    for (const file of this.inventory.xml) {
      const bytes = await this.#text(file);
      if (!bytes) continue;
      const entry = { path: file.path, bytes };
      const root = rootName(entry);
      if (root === 'animations') this.#findings.push(findSheep(file));
      else if (isShimeji(root)) configs.push(readConfig(file, entry));
    }
    this.#findings.push(...findShimejis(configs, this.#unclaimed(this.inventory.pictures)));
  }

  #unclaimed(files: readonly Source[]): Source[] {
    const claimed = new Set(this.#findings.flatMap((finding) => finding.files));
    return files.filter((file) => !claimed.has(file));
  }

  /** One that cannot be read stops the import only if it was picked out by itself. */
  async #text(file: Source): Promise<Bytes | undefined> {
    try {
      const { bytes } = await load(file);
      if ((this.#textBytes += bytes.length) <= MOST_TEXT_MEGABYTES << 20) return bytes;
    } catch (error) {
      if (!(error instanceof Refusal) || !folderOf(file.path)) throw error;
      this.inventory.shut.set(file, error.why);
      return undefined;
    }
    throw new Refusal(
      file.path,
      `the JSON and XML files pass ${MOST_TEXT_MEGABYTES} MB in all. Pick out one pet’s.`,
    );
  }
}

async function readDraft(
  finding: Finding,
  others: Finding[],
  inventory: Inventory,
  decode: Decode,
): Promise<Draft> {
  const reading = new Reading(decode);
  const draft = await finding.read(reading);
  const ofOthers = new Set(others.flatMap(({ files }) => files));
  for (const file of inventory.all) {
    if (reading.used.has(file) || (ofOthers.has(file) && !finding.files.includes(file))) continue;
    reading.leaveOut(file.path, inventory.shut.get(file)?.replace(/\.$/, '') ?? 'the pet does not use it');
  }
  const empty = { name: '', animations: [], nodes: [], sheets: [], pictures: [] };
  return {
    ...empty,
    format: finding.format,
    isWhole: true,
    isGuessed: false,
    ...draft,
    leftOut: reading.leftOut,
  };
}

/** Gives at least one variant, each with a name of its own, or throws a Refusal. */
export async function survey(files: readonly Source[], decode: Decode): Promise<Variant[]> {
  const inventory = await takeInventory(files);
  const findings = await new Survey(inventory).findAll();
  if (findings.length === 0) {
    const [[file, why] = []] = inventory.shut;
    throw new Refusal(file?.path ?? files[0]?.path.split('/')[0] ?? 'The folder', why ?? UNKNOWN);
  }
  const names: string[] = [];
  return findings.map((finding) => {
    const isRepeated = findings.some((other) => other !== finding && other.name === finding.name);
    const folder = isRepeated && folderName(finding.files[0]?.path ?? '');
    const name = freeName(
      [folder !== finding.name && folder, finding.name].filter(Boolean).join('/') || 'pet',
      names,
    );
    names.push(name);
    const others = () => findings.filter((other) => other !== finding);
    return { name, format: finding.format, read: () => readDraft(finding, others(), inventory, decode) };
  });
}
