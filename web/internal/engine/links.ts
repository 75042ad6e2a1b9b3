// The driver, as its views, its panel and the handlers of input see it.
import type { PetState } from '../../public/state';
import type { Choices } from '../settings/choices';
import type { Core, World } from '../core/core';
import { canvasOf } from '../base/dom';
import type { HomeFile } from '../home-file/home-file';
import type { InputHost } from '../input/host';
import type { Label } from '../labels/labels';
import type { EngineHost } from './host';
import type { Senses } from '../page/senses';
import { createPanel } from '../panel/panel';
import type { PanelHost, Send } from '../panel/host';
import type { Frame } from '../core/protocol';
import type { Saves } from '../saves/saves';
import { verdictOn } from '../saves/verdict';
import type { ViewHost } from '../view/host';
import type { Stage } from '../view/stage';
import type { Friends } from './friends';
import type { PetFiles } from './pet-files';
import { portraitOf } from './portrait';

/** CSS pixels by which a snack that is dragged from the panel may miss its bird. */
const BIRD_MARGIN = 12;

/** What the links use of the driver. */
export interface Linked {
  readonly files: PetFiles;
  readonly core: Core;
  readonly owner: EngineHost;
  readonly world: World;
  readonly homeFile: HomeFile | undefined;
  readonly saves: Saves;
  readonly friends: Friends;
  readonly stage: Stage;
  readonly senses: Senses;
  readonly frame: Frame | undefined;
  readonly choices: Choices;
  readonly reducedMotion: boolean;
  readonly running: boolean;
  readonly ask: Send;
  readonly send: Send;
  readonly label: Label;
  choose(changes: Partial<Choices>): void;
  state(): PetState;
  reconfigure(): void;
  repaint(): void;
  importSave(text: string): void;
  restoreSetAside(): void;
  reset(): void;
}

function actorInGarden(pet: Linked, x: number, y: number, margin: number, birdsOnly = false) {
  pet.senses.locate();
  return pet.stage.home?.box ? pet.ask('hit', { x, y, margin, birdsOnly }) : null;
}

const shared = (pet: Linked) => ({
  signal: pet.owner.signal,
  ask: pet.ask,
  send: pet.send,
  label: pet.label,
  icon(sprite: string) {
    const own = pet.homeFile?.icon(sprite) ?? sprite;
    return typeof own === 'string' ? canvasOf(pet.core.sprite(own) ?? new ImageData(1, 1)) : own;
  },
  choices: () => pet.choices,
  choose: (changes: Partial<Choices>) => pet.choose(changes),
});

const panelHostOf = (pet: Linked): PanelHost => ({
  ...shared(pet),
  friendPortrait: (look) => canvasOf(pet.core.sprite('idle', look) ?? new ImageData(1, 1)),
  portrait: (sprite, hat) => portraitOf(pet, sprite, hat),
  ownArt: () => pet.files.current?.art ?? null,
  postcard: () => pet.owner.element.postcard(),
  hint: (gift) => pet.homeFile?.hint(gift) ?? '',
  birdAt: (x, y) =>
    (pet.stage.figures.birdAt(x, y, BIRD_MARGIN) ?? actorInGarden(pet, x, y, BIRD_MARGIN, true))?.id,
  unread: () => pet.stage.news?.unread,
  site: () => pet.owner.site,
  reducedMotion: () => pet.reducedMotion,
  stored: () => pet.saves.stored,
  exportSave: () => pet.saves.export(),
  importSave: (text) => pet.importSave(text),
  checkSave: (text) => verdictOn(pet.core, text),
  setAside: () => pet.saves.setAside(),
  restoreSetAside() {
    pet.restoreSetAside();
    // The only copy stays until the new one is safe.
    if (pet.saves.stored) pet.saves.discardSetAside();
    pet.reconfigure();
  },
  discardSetAside() {
    pet.saves.discardSetAside();
    pet.reconfigure();
  },
  reset: () => pet.reset(),
  close: () => pet.stage.dock.showPanel(false),
});

export const viewHostOf = (pet: Linked): ViewHost => ({
  ...shared(pet),
  site: pet.owner.site,
  sprite: (name) => pet.core.sprite(name),
  friendArt: (id) => pet.friends.artOf(id),
  createPanel: () => createPanel(panelHostOf(pet)),
  rearrange: () => pet.reconfigure(),
  repaint: () => pet.repaint(),
});

export const inputHostOf = (pet: Linked): InputHost => ({
  ...shared(pet),
  stage: pet.stage,
  running: () => pet.running,
  playing: () => !!pet.frame?.playing,
  steer: (toward) => pet.world.send('steer', toward),
  state: () => pet.state(),
  actorInGarden: (x, y, margin) => actorInGarden(pet, x, y, margin),
  revealPet() {
    const { element, site } = pet.owner;
    if (site.garden === 'inline' && pet.frame?.petInView) element.scrollIntoView({ block: 'nearest' });
    pet.reconfigure();
  },
});
