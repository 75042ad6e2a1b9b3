// The built-in names that a pet file may use. The schema is tested against the checker.
import { definitions } from '../../../assets/pet.schema.json';

export const SOUNDS: readonly string[] = definitions.soundName.enum;
export const BUILT_IN_SPRITES: readonly string[] = definitions.spriteName.examples;
