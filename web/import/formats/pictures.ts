// Art with no program of its own: animated images, numbered frames, strips, grids and Aseprite's exports.
import type { Animation, Draft, Sheet } from '../draft';
import {
  dataUrlOf,
  type Entry,
  folderName,
  folderOf,
  grouped,
  type Source,
  startsWith,
  stemOf,
} from '../entry';
import { textOf } from '../fields';
import { cutOut, guessCuts, guessGrid } from '../grid';
import { withoutUnevenGround } from '../ground';
import { isOpaque, type Pixels } from '../images/pixels';
import type { Json } from '../json';
import { animationIn, subjectIn, withRoles } from '../names';
import { standing } from '../pack';
import type { Finding, Reading } from '../reading';
import { readAseprite, sheetOf, tagsOf } from './aseprite';
import { skinFormat } from './skins';

const NUMBER = /[\s_.-]?[\s_.-]?\(?\d{1,9}\)?$/;

/** An Aseprite export, or pictures whose names differ only in a final number. */
interface Piece {
  files: Source[];
  json?: Json;
  label: string;
  /** Its folders and the part of its name that say which pet it is. */
  subject: string;
  roles: string[];
}

function pieceOf(files: Source[], json?: Json): Piece {
  const path = files[0]?.path ?? '';
  const stem = files.length > 1 && !json ? stemOf(path).replace(NUMBER, '') : stemOf(path);
  const isNamedByFolder =
    !json &&
    !animationIn(stem) &&
    (animationIn(folderName(path)) ?? (files.length > 1 && stem.length < 2 && folderName(path)));
  const label = isNamedByFolder ? folderName(path) : stem;
  const folders = folderOf(path)
    .split('/')
    .filter((folder) => folder && !(animationIn(folder) && !subjectIn(folder)));
  if (isNamedByFolder && folders.at(-1) === label) folders.pop();
  const labels = json && tagsOf(json).length > 0 ? tagsOf(json).map(({ name }) => textOf(name)) : [label];
  const subject = [...folders, subjectIn(label)].filter(Boolean).join('/');
  return { files, json, label, subject, roles: labels.flatMap((text) => animationIn(text) ?? []) };
}

/** In "1-idle" and "2-walk" the numbers count animations. In "1-idle", "1-walk" and "2-idle" they count pets. */
function unnumbered(pieces: Piece[]): Piece[] {
  const plain = ({ subject }: Piece) => subject.replace(/(^|[/-])\d+$/, '');
  const families = grouped(
    pieces.filter((piece) => piece.roles.length > 0 && plain(piece) !== piece.subject),
    plain,
  );
  const countsAnimations = (family: Piece[]) =>
    new Set(family.map(({ subject }) => subject)).size === family.length &&
    new Set(family.map(({ roles }) => roles.join())).size > 1;
  const counted = new Set([...families.values()].filter(countsAnimations).flat());
  return pieces.map((piece) => (counted.has(piece) ? { ...piece, subject: plain(piece) } : piece));
}

/** The pieces of each pet. Several subjects are several pets, unless one only adds to another's name. */
function bySubject(pieces: Piece[]): Map<string, Piece[]> {
  const cast = grouped(
    pieces.filter(({ roles }) => roles.length > 0),
    ({ subject }) => subject,
  );
  const rolesOf = (subject: string) => cast.get(subject)?.flatMap(({ roles }) => roles) ?? [];
  const isWithin = (inner: string, outer: string) =>
    inner !== outer && (!outer || inner.startsWith(`${outer}/`));
  const isAddition = (subject: string) =>
    [...cast.keys()].some(
      (outer) =>
        isWithin(subject, outer) &&
        rolesOf(subject).filter((role) => rolesOf(outer).includes(role)).length < 2,
    );
  const subjects = [...cast.keys()]
    .filter((subject) => !isAddition(subject))
    .sort((a, b) => b.length - a.length);
  if (subjects.length < 2) return new Map([['', pieces]]);
  const owned = grouped(pieces, ({ subject }) => {
    const owner = subjects.find(
      (known) => subject === known || isWithin(subject, known) || subject.startsWith(`${known}-`),
    );
    return owner === undefined ? '' : `/${owner}`;
  });
  owned.delete('');
  return owned;
}

interface Art {
  animations: Animation[];
  stills: (Sheet & { entry: Entry; label: string })[];
  pictures: Entry[];
}

const framesOf = (images: Pixels[]) => standing(images.map((image) => withoutUnevenGround(image) ?? image));

async function readPiece({ files, json, label }: Piece, art: Art, reading: Reading): Promise<void> {
  const [first, sheet] = files;
  if (first && json) {
    reading.used.add(first);
    art.animations.push(...(await readAseprite(first.path, json, sheet, reading)));
    return;
  }
  const stills = [];
  for (const file of files) {
    const entry = await reading.loadImage(file);
    const { path } = entry;
    const { images, milliseconds } = await reading.play(entry);
    art.pictures.push(entry);
    const own = files.length > 1 ? stemOf(path) : label;
    // A GIF that is named for what it shows is an animation, even of one frame.
    const isNamedGif = files.length === 1 && startsWith(entry.bytes, 'GIF8') && animationIn(label);
    if (images.length > 1 || isNamedGif)
      art.animations.push({ name: own, label: own, path, ...framesOf(images), milliseconds });
    else stills.push({ path, image: images[0], entry, label });
  }
  const path = stills[0]?.path ?? '';
  if (stills.length > 1)
    art.animations.push({ name: label, label, path, ...framesOf(stills.map(({ image }) => image)) });
  else art.stills.push(...stills);
}

async function readPieces(pieces: Piece[], reading: Reading): Promise<Partial<Draft>> {
  const art: Art = { animations: [], stills: [], pictures: [] };
  for (const piece of pieces) await readPiece(piece, art, reading);
  const { animations, stills, pictures } = art;
  const sheets: Sheet[] = [];
  for (const { path, image, entry, label } of stills) {
    const sheet = { path, image };
    const format = pieces.length === 1 && skinFormat(image);
    if (format) return { format, skin: { url: dataUrlOf(entry), sheet }, pictures };
    // A handful of strips, each named for what it shows, needs no questions.
    const grid = guessGrid(image);
    const [cut, ...more] = guessCuts(sheet, grid, []);
    const isStrip = pieces.length > 1 && cut && more.length === 0 && !isOpaque(image);
    if (isStrip) animations.push(cutOut(sheet, grid, { ...cut, name: label }));
    else sheets.push(sheet);
  }
  return {
    animations: withRoles(animations),
    sheets,
    pictures,
    isWhole: false,
    isGuessed: animations.length > 0,
  };
}

export function findPictures(exports: [Source, Json][], pictures: readonly Source[]): Finding[] {
  const exported = exports.map(([file, json]) =>
    pieceOf([file, sheetOf(file.path, json, pictures) ?? []].flat(), json),
  );
  const sheets = new Set(exported.flatMap(({ files }) => files));
  const runs = grouped(
    pictures.filter((file) => !sheets.has(file)),
    ({ path }) => folderOf(path) + stemOf(path).replace(NUMBER, '').toLowerCase(),
  );
  const pieces = [...exported, ...[...runs.values()].map((run) => pieceOf(run))];
  if (pieces.length === 0) return [];
  return [...bySubject(unnumbered(pieces))].map(([subject, some]) => ({
    name: subject.split('/').at(-1) || (some[0]?.label ?? ''),
    format: some.some(({ json }) => json) ? 'aseprite' : 'pictures',
    files: some.flatMap(({ files }) => files),
    read: (reading) => readPieces(some, reading),
  }));
}
