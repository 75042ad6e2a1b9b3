// The pet under the author's hands. It is never changed in place, so undo only has to keep the old one.
import { type Fields, fieldsOf, listOf, patched, textOf } from './fields';

export interface Point {
  x: number;
  y: number;
}

export interface PetNode {
  /** Tells nodes apart on the canvas, where an id may be changing, missing or repeated. It is not exported. */
  key: string;
  fields: Fields;
}

export interface Pet {
  /** Everything but `nodes`. */
  file: Fields;
  nodes: readonly PetNode[];
  /** Its home file, if it has one. */
  home?: Fields;
}

export const BLANK: Pet = { file: { version: 1 }, nodes: [] };

export const newNode = (fields: Fields): PetNode => ({ key: Math.random().toString(36).slice(2), fields });

export const idOf = (node: PetNode): string => textOf(node.fields.id);

export const nodeWithKey = (pet: Pet, key: string | undefined): PetNode | undefined =>
  pet.nodes.find((node) => node.key === key);

/** Links lead to the first node that has an id. */
export const nodesById = (nodes: readonly PetNode[]): Map<string, PetNode> =>
  new Map(
    nodes
      .filter(idOf)
      .reverse()
      .map((node) => [idOf(node), node]),
  );

export function positionOf({ fields }: PetNode): Point | undefined {
  const [x, y] = listOf(fields.position);
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
}

export const spritesOf = (pet: Pet): Fields => fieldsOf(pet.file.sprites);

// petdex's pet.json has words of its own for the name and the skin.
const isPetdex = ({ file }: Pet) => 'spritesheetPath' in file;
export const nameKey = (pet: Pet) => (isPetdex(pet) ? 'displayName' : 'name');
export const skinKey = (pet: Pet) => (isPetdex(pet) ? 'spritesheetPath' : 'skin');

export const nameOf = (pet: Pet): string => textOf(pet.file[nameKey(pet)]);
export const skinOf = (pet: Pet): string => textOf(pet.file[skinKey(pet)]);

export const hasArt = (pet: Pet): boolean => skinOf(pet) !== '' || Object.keys(spritesOf(pet)).length > 0;

export const hasPetFile = (pet: Pet): boolean => pet.nodes.length > 0 || hasArt(pet);

export const hasHome = ({ home }: Pet): boolean =>
  listOf(home?.gifts).length > 0 || Object.keys(fieldsOf(home?.scenery)).length > 0;

export const isBlank = (pet: Pet): boolean => !hasPetFile(pet) && !hasHome(pet);

export const withFile = (pet: Pet, changes: Fields): Pet => ({ ...pet, file: patched(pet.file, changes) });

/** The live pet and the tag share this choice. It is in the file, so that an export opens with it again. */
export const hasGarden = (pet: Pet): boolean => fieldsOf(pet.file.studio).garden === true || hasHome(pet);

export const withGarden = (pet: Pet, garden: boolean): Pet =>
  withFile(pet, { studio: garden ? { garden } : undefined });

export const toJson = ({ file, nodes }: Pet): Fields =>
  nodes.length > 0 ? { ...file, nodes: nodes.map((node) => node.fields) } : file;

/** A file as exported: a line for each node, sprite and gift, with the long lines of art last. */
function fileText(file: Fields): string {
  const member = (key: string, text: string) => `${JSON.stringify(key)}: ${text}`;
  const block = (lines: string[], indent: string) =>
    `\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}`;
  const show = (key: string, value: unknown) => {
    if ((key === 'nodes' || key === 'gifts') && listOf(value).length > 0)
      return `[${block(
        listOf(value).map((node) => JSON.stringify(node)),
        '  ',
      )}]`;
    const sprites = key === 'sprites' ? Object.entries(fieldsOf(value)) : [];
    if (sprites.length === 0) return JSON.stringify(value);
    return `{${block(
      sprites.map(([name, sprite]) => member(name, JSON.stringify(sprite))),
      '  ',
    )}}`;
  };
  const isArt = (key: string) =>
    Number(['sprites', 'images', 'skin', 'spritesheetPath', 'scenery'].includes(key));
  const members = Object.entries(file).sort(([a], [b]) => isArt(a) - isArt(b));
  return `{${block(
    members.map(([key, value]) => member(key, show(key, value))),
    '',
  )}}\n`;
}

export const toText = (pet: Pet): string => fileText(toJson(pet));
export const homeText = ({ home = {} }: Pet): string => fileText(home);
