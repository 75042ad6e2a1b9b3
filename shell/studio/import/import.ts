// Takes handed files through the importers, asking the author whatever they cannot know.
import { buildPet, type Draft, fileName, FORMAT_NAMES, type Sheet, survey } from '../../../web/import';
import { takeInventory } from '../../../web/import/inventory';
import { dataBytes } from '../../../web/internal/pet-file/bytes';
import { type Aim, furnish } from '../home/furnish';
import { withoutSkin } from '../model/art-edits';
import { hasArt, skinOf, spritesOf } from '../model/pet';
import { desk, edit, work } from '../model/work';
import { enqueue, takeIn } from './apply';
import { decode } from './decode';
import { gather, type Handed } from './gather';
import { loneDrawing, oversizedPhoto } from './lone-picture';
import { fillInPictures, openHome, openPetFile } from './own-files';
import { ask } from './questions';

const NOTHING: Draft = {
  format: 'pictures',
  ...{ name: '', animations: [], nodes: [], sheets: [], pictures: [], leftOut: [] },
  ...{ isWhole: false, isGuessed: false },
};

/** Whether it is another pet, and not just more of the open one. */
function clashes({ isWhole, skin, animations, nodes }: Draft): boolean {
  const { pet } = work.value;
  const hasIdle = skinOf(pet) !== '' || 'idle' in spritesOf(pet);
  const bringsIdle = animations.length > 1 && animations.some(({ name }) => name === 'idle');
  if (nodes.length > 0 && pet.nodes.length > 0) return true;
  return hasArt(pet) && (isWhole || skin !== undefined || (hasIdle && bringsIdle));
}

async function cutUp(sheet: Sheet, beforeAdding?: () => void): Promise<void> {
  const animations = await ask('cut', sheet);
  if (!animations) return;
  if (animations === 'drawing') return cutAround(sheet, beforeAdding);
  beforeAdding?.();
  await take({ ...NOTHING, animations });
}

async function cutAround(sheet: Sheet, beforeAdding?: () => void): Promise<void> {
  const choice = await ask('picture', sheet);
  if (!choice) return;
  if (choice === 'sheet') return cutUp(sheet, beforeAdding);
  if (choice.merging === 'add') beforeAdding?.();
  takeIn(buildPet({ ...NOTHING, animations: choice.animations }), choice.merging);
}

/** A skin is known by its size alone, which an ordinary sheet may happen to share. */
export const cutSkinUp = (): void =>
  enqueue(async () => {
    const image = await decode(dataBytes(skinOf(work.value.pet)));
    await cutUp({ path: 'the skin', image }, () => edit(withoutSkin));
  });

async function take(draft: Draft): Promise<void> {
  const { animations, skin, sheets, leftOut, isGuessed, format } = draft;
  const about = { draft, clashes: clashes(draft) };
  const needsReview = about.clashes || isGuessed || leftOut.length > 0;
  const choice = needsReview ? await ask('review', about) : ({ animations, merging: 'add' } as const);
  if (!choice) return;
  const ofSkin = skin && {
    text: `${fileName(skin.sheet.path)} has the size of a sheet for ${FORMAT_NAMES[format]}, and is now the pet’s skin.`,
    action: { label: 'Cut it up instead', run: cutSkinUp },
  };
  if (skin || animations.length > 0) takeIn(buildPet({ ...draft, ...choice }), choice.merging, ofSkin);
  for (const sheet of sheets) await cutUp(sheet);
}

async function run(handed: readonly Handed[], aim: Aim): Promise<void> {
  const sources = await gather(handed);
  const inventory = await takeInventory(sources);
  const isAimed = aim.scenery !== undefined || aim.gift !== undefined;
  if (!isAimed && ((await openHome(inventory)) || (await fillInPictures(inventory)))) return;
  const { pictures, json, xml } = inventory;
  if (desk.value === 'home' && pictures.length > 0 && json.length + xml.length === 0)
    return furnish(pictures, aim);
  const photo = await oversizedPhoto(inventory);
  if (photo) return cutAround(photo);
  const variants = await survey(sources, decode);
  const variant = variants.length > 1 ? await ask('variant', variants) : variants[0];
  const draft = await variant?.read();
  const drawing = draft && (await loneDrawing(draft));
  if (drawing) await cutAround(drawing);
  else if (draft?.petFile) await openPetFile(draft.petFile, draft.pictures, draft.leftOut);
  else if (draft) await take(draft);
}

export function importFiles(handed: readonly Handed[], aim: Aim = {}): void {
  if (handed.length > 0) enqueue(() => run(handed, aim));
}
