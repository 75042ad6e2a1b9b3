// Shimeji: a folder of images for each pet, and actions.xml and behaviors.xml of its own or shared with others.
import type { Draft } from '../../draft';
import {
  comparable,
  type Entry,
  fileName,
  folderName,
  folderOf,
  grouped,
  Refusal,
  type Source,
} from '../../entry';
import type { Finding, Reading } from '../../reading';
import { childOf, readXml, type Tag } from '../../xml';
import { ShimejiBehaviour } from './behaviours';
import { animationsOf, sizeOf } from './images';
import { STANDARD_BEHAVIOURS, standardActions } from './standard';
import { english } from './words';

export interface Config {
  file: Source;
  /** The refusal waits, since the pet that is taken may not need this file. */
  root: Tag | Refusal;
}

export const isShimeji = (rootName: string): boolean => english(rootName) === 'Mascot';

export function readConfig(file: Source, entry: Entry): Config {
  try {
    return { file, root: readXml(entry, english) };
  } catch (error) {
    if (error instanceof Refusal) return { file, root: error };
    throw error;
  }
}

const tagsIn = (tag: Tag, name: string): Tag[] =>
  tag.name === name ? [tag] : tag.children.flatMap((child) => tagsIn(child, name));

const LISTS = { ActionList: /^(actions?|動作|one|1)\./i, BehaviorList: /^(behaviou?rs?|行動|two|2)\./i };

/** The file that holds a set's list: the one in its folder, or in a folder of its name, or the nearest that is no other set's. */
function configFor(
  list: keyof typeof LISTS,
  folder: string,
  folders: string[],
  configs: Config[],
): Config | undefined {
  const isOwn = ({ file }: Config, set: string) =>
    (set !== '' && file.path.startsWith(set)) ||
    (folderName(set) !== '' && folderName(file.path) === folderName(set));
  const nearness = (config: Config) => {
    const { path } = config.file;
    const shared = [...folder].findIndex((letter, at) => letter !== path[at]);
    return (
      (isOwn(config, folder) ? 1e6 : 0) +
      2 * (shared < 0 ? folder.length : shared) +
      Number(LISTS[list].test(fileName(path)))
    );
  };
  return configs
    .filter(({ file, root }) =>
      root instanceof Refusal ? LISTS[list].test(fileName(file.path)) : childOf(root, list),
    )
    .filter(
      (config) =>
        isOwn(config, folder) || !folders.some((other) => isOwn(config, other) && !folder.startsWith(other)),
    )
    .sort((a, b) => nearness(b) - nearness(a))[0];
}

async function readSet(
  folder: string,
  files: Source[],
  configs: (Config | undefined)[],
  reading: Reading,
): Promise<Partial<Draft>> {
  const named = new Map(files.map((file) => [comparable(file.path.slice(folder.length)), file]));
  const fileOf = (image: string) => named.get(comparable(image));
  const [actions, behaviours] = configs.map((config) => {
    if (config?.root instanceof Refusal) throw config.root;
    if (config) reading.used.add(config.file);
    return config?.root;
  });
  const path = configs[0]?.file.path ?? files[0]?.path ?? '';
  const first = actions ? undefined : fileOf('shime1.png');
  if (!actions && !first)
    throw new Refusal(path, 'a Shimeji set needs shime1.png. Add all of its images together.');
  if (!actions !== !behaviours) {
    throw new Refusal(
      configs.find(Boolean)?.file.path ?? '',
      `a Shimeji needs its ${actions ? 'behaviors.xml' : 'actions.xml'} too. Add both, or only the images.`,
    );
  }
  const [width, height] = first ? await sizeOf(first) : [0, 0];
  const roots = new Set([actions ?? standardActions(width, height), behaviours ?? STANDARD_BEHAVIOURS]);
  const behaviour = new ShimejiBehaviour(path, [...roots], (image) => named.has(comparable(image)), reading);
  const nodes = behaviour.build();
  const sprites = behaviour.sprites.usedBy(nodes);
  if (sprites.length === 0)
    throw new Refusal(path, 'the images that it names are missing. Add their folder with it.');
  const animations = await animationsOf(sprites, path, fileOf, reading);
  for (const { attributes } of actions ? tagsIn(actions, 'Pose') : []) {
    const [sound, mirrored] = [attributes.get('Sound'), attributes.get('ImageRight')];
    if (sound) reading.leaveOut(sound, 'a pet file has no sounds of its own');
    if (mirrored) reading.leaveOut(mirrored, 'facing right is drawn as the mirror image of facing left');
  }
  for (const { attributes } of actions ? tagsIn(actions, 'Hotspot') : []) {
    const name = attributes.get('Behavior') ?? attributes.get('Behaviour') ?? 'a behaviour';
    reading.leaveOut(`the hotspot for ${name}`, 'a click on the pet is the same wherever it lands');
  }
  return { name: folderName(folder), nodes, animations };
}

export function findShimejis(configs: Config[], pictures: readonly Source[]): Finding[] {
  const firstImages = configs.flatMap(({ root }) =>
    root instanceof Refusal ? [] : (tagsIn(root, 'Pose')[0]?.attributes.get('Image') ?? []),
  );
  const endings = [...new Set(firstImages.map((image) => comparable(image).replace(/^[./]+/, '')))];
  const folderHolding = ({ path }: Source) => {
    const ending = endings.find((image) => `/${comparable(path)}`.endsWith(`/${image}`));
    if (ending)
      return path
        .split('/')
        .slice(0, -ending.split('/').length)
        .map((part) => `${part}/`)
        .join('');
    return /^shime\d+\.png$/i.test(fileName(path)) ? folderOf(path) : [];
  };
  const folders = [...new Set(pictures.flatMap(folderHolding))].sort((a, b) => b.length - a.length);
  if (folders.length === 0 && configs.length > 0) folders.push('');
  const sets = grouped(pictures, ({ path }) => folders.find((folder) => path.startsWith(folder)) ?? '/');
  return folders.sort(new Intl.Collator('en', { numeric: true }).compare).map((folder) => {
    const files = sets.get(folder) ?? [];
    const own = (['ActionList', 'BehaviorList'] as const).map((list) =>
      configFor(list, folder, folders, configs),
    );
    return {
      name: folderName(folder) || 'Shimeji',
      format: 'shimeji',
      files: [...files, ...own.flatMap((config) => config?.file ?? [])],
      read: (reading) => readSet(folder, files, own, reading),
    };
  });
}
