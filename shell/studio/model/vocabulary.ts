// The built-in animations that a pet file may use, the best known first.
import { ANIMATIONS } from '../../../web/generated/catalogue';

const FAMILIAR = ['idle', 'walk', 'run', 'sit', 'sleep', 'happy', 'wave', 'talk', 'dance', 'jump'];
const rank = (name: string) => (FAMILIAR.includes(name) ? FAMILIAR.indexOf(name) : FAMILIAR.length);

export const BUILT_IN_SPRITES: readonly string[] = ANIMATIONS.toSorted((a, b) => rank(a) - rank(b));

/** The sprites that are most worth drawing. */
export const POSES: readonly string[] = ['idle', 'walk', 'sleep', 'sit', 'happy', 'eat', 'held'];
