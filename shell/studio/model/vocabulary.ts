// The built-in names that a pet file may use. The schema is tested against the checker.
import { definitions } from '../../../assets/pet.schema.json';

export const SOUNDS: readonly string[] = definitions.soundName.enum;

const FAMILIAR = ['idle', 'walk', 'run', 'sit', 'sleep', 'happy', 'wave', 'talk', 'dance', 'jump'];
const rank = (name: string) => (FAMILIAR.includes(name) ? FAMILIAR.indexOf(name) : FAMILIAR.length);

export const BUILT_IN_SPRITES = definitions.spriteName.examples.toSorted((a, b) => rank(a) - rank(b));
