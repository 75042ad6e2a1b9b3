// The animals' coats. The page-only script has neither.
import { LOOK_IDS, LOOK_ROWS, type LookId } from '../../generated/catalogue';
import { warn } from '../base/advice';
import { spelled, splitList } from '../base/keywords';

/** A vegetable has none. */
export const coatsOf = (look: LookId) => splitList(LOOK_ROWS[look].coats);

/** The look, or Pim if this script cannot draw it. */
export const drawable = (look: LookId): LookId =>
  WITH_HOME || LOOK_IDS.indexOf(look) < LOOK_IDS.indexOf('cat') ? look : 'pim';

export function warnIfUndrawable(look: LookId): void {
  if (!WITH_HOME && drawable(look) !== look) warn(`The ${look} is only in the whole script, gardenling.js.`);
}

/** How the core knows a coat. Any that the look lacks is its first. */
export const coatIndex = (look: LookId, coat: string) =>
  WITH_HOME ? Math.max(0, coatsOf(look).indexOf(spelled(coat, coatsOf(look)) ?? '')) : 0;

/** What to tell a site that names a coat which the look lacks. Empty if all is well. */
export function coatAdvice(look: LookId, coat: string): string {
  const coats = coatsOf(look);
  if (!coat || spelled(coat, coats)) return '';
  return coats[0] ? `It may be ${coats.join(', ')}.` : 'It needs a look that is an animal.';
}
