// The pet, as its panel sees it.
import { canvasOf } from '../dom';
import type { PanelHost } from '../panel-host';
import type { Pet } from './pet';

export const hostFor = (pet: Pet): PanelHost => ({
  ask: pet.ask,
  send: pet.send,
  label: pet.label,
  icon: (sprite) => canvasOf(pet.core.sprite(sprite) ?? new ImageData(1, 1)),
  birdAt: (x, y) => pet.stage.birdAt(x, y),
  site: () => pet.owner.site,
  choices: () => pet.choices,
  choose: (changes) => pet.choose(changes),
  reducedMotion: () => pet.reducedMotion,
  stored: () => pet.saves.stored,
  exportSave: () => pet.saves.export(),
  importSave: (text) => pet.importSave(text),
  reset: () => pet.reset(),
  close: () => pet.stage.dock.showPanel(false),
});
