// eSheep (desktopPet): one animations.xml, with its sheet inside.
import { dataBytes } from '../../../internal/pet-file/bytes';
import { type Animation, LIFE_SIZE } from '../../draft';
import { folderName, Refusal, type Source, stemOf } from '../../entry';
import { boxOfCell, gridOf } from '../../grid';
import { inkIn, type Pixels, withoutColor } from '../../images/pixels';
import { type Finding, load, type Reading } from '../../reading';
import { childOf, readXml, type Tag } from '../../xml';
import { SheepBehaviour } from './behaviour';
import { castOf } from './roles';
import { SheepSource } from './source';

const COLORS = new Map(
  Object.entries({
    magenta: 'ff00ff',
    fuchsia: 'ff00ff',
    lime: '00ff00',
    green: '008000',
    blue: '0000ff',
    cyan: '00ffff',
    red: 'ff0000',
    yellow: 'ffff00',
    white: 'ffffff',
    black: '000000',
  }),
);

function withoutKey(image: Pixels, written: string, reading: Reading): Pixels {
  const key = written.toLowerCase() || 'magenta';
  const hex = COLORS.get(key) ?? /^#?([\da-f]{6})$/.exec(key)?.[1];
  if (hex) return withoutColor(image, hex.match(/../g)?.map((part) => parseInt(part, 16)) ?? []);
  if (!['transparent', 'none', 'alpha'].includes(key))
    reading.leaveOut(`the colour key “${written}”`, 'it is not a known colour');
  return image;
}

async function readSheet(path: string, tag: Tag | undefined, reading: Reading) {
  const bytes = dataBytes(`;base64,${childOf(tag, 'png')?.text.replace(/^data:[^,]*,|[\s=]/g, '')}`);
  if (!childOf(tag, 'png') || bytes.length === 0) throw new Refusal(path, 'its <png> holds no picture.');
  const sheet = await reading.still(reading.admitImage({ path, bytes }));
  const [columns = 0, rows = 0] = ['tilesx', 'tilesy'].map((key) => Number(childOf(tag, key)?.text));
  const fits = (count: number, side: number) => Number.isInteger(count) && count >= 1 && count <= side;
  if (!fits(columns, sheet.width) || !fits(rows, sheet.height)) {
    throw new Refusal(path, 'its <tilesx> and <tilesy> must count the frames across and down its picture.');
  }
  const grid = {
    ...gridOf(sheet, Math.floor(sheet.width / columns), Math.floor(sheet.height / rows)),
    columns,
    rows,
  };
  return { image: withoutKey(sheet, childOf(tag, 'transparency')?.text ?? '', reading), grid };
}

export const findSheep = (file: Source): Finding => ({
  name: (/^animations?$/i.test(stemOf(file.path)) && folderName(file.path)) || stemOf(file.path),
  format: 'esheep',
  files: [file],
  async read(reading) {
    const { path } = file;
    reading.used.add(file);
    const root = readXml(await load(file));
    const { image, grid } = await readSheet(path, childOf(root, 'image'), reading);
    const { width, height } = grid;
    const drawn = new Map<number, boolean>();
    const isDrawn = (tile: number) =>
      drawn.get(tile) ?? drawn.set(tile, inkIn(image, boxOfCell(grid, tile)) !== null).get(tile) ?? false;
    const tiles = { width, height, count: grid.columns * grid.rows, isDrawn };
    const source = new SheepSource(path, root, tiles, reading);
    const cast = castOf(source, tiles);
    if (!cast.roles.get('idle')?.length) throw new Refusal(path, 'all the frames that it plays are empty.');
    const behaviour = new SheepBehaviour(path, source, tiles, cast, reading);
    const nodes = behaviour.build();
    const animations = behaviour.sprites.usedBy(nodes).map(([name, steps]): Animation => ({
      name,
      label: name,
      path,
      width,
      frames: steps.map(({ tile, offset }) => ({ image, source: boxOfCell(grid, tile), x: 0, y: offset })),
      milliseconds: steps.map(({ milliseconds }) => milliseconds),
      flip: cast.facesLeft,
      anchor: [width >> 1, height],
      scale: LIFE_SIZE,
    }));
    return { name: childOf(childOf(root, 'header'), 'petname')?.text ?? '', animations, nodes };
  },
});
