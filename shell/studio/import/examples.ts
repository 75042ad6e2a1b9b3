// The pets of assets/pets that a blank studio offers.
import chaser from '../../../assets/pets/chaser.json';
import guide from '../../../assets/pets/guide.json';
import smallest from '../../../assets/pets/smallest.json';
import snail from '../../../assets/pets/snail.json';
import snailSheet from '../../../assets/pets/snail.png';
import { BUILT_IN, type LoadClip, wardrobeOf } from '../check/clips';
import type { Fields } from '../model/fields';
import { withImages } from '../model/images';
import { enqueue, openPet } from './apply';
import { petFrom } from './pet-file';

const IMAGES = new Map([['snail.png', snailSheet]]);

const petOf = (file: Fields) => withImages(petFrom('', file), IMAGES);

export const EXAMPLES: [file: Fields, title: string, line: string, clip: LoadClip | undefined][] = [
  [smallest, 'Stroller', 'Two nodes. It just walks.', BUILT_IN.get('walk')],
  [chaser, 'Chaser', 'Runs after the pointer.', BUILT_IN.get('run')],
  [guide, 'Site guide', 'Talks, and gives gifts.', BUILT_IN.get('wave')],
  [
    snail,
    snail.name,
    'A snail, with its own art.',
    async () => wardrobeOf(petOf(snail)).get('walk')?.() ?? null,
  ],
];

export const openExample = (file: Fields): void => enqueue(() => openPet(petOf(file)));
