// The animals' coats.
import { LOOK_ROWS, type LookId } from '../../generated/catalogue';
import { spelled, splitList } from '../base/keywords';

/** A vegetable has none. */
export const coatsOf = (look: LookId) => splitList(LOOK_ROWS[look].coats);

/** How the core knows a coat. Any that the look lacks is its first. */
export const coatIndex = (look: LookId, coat: string) =>
  Math.max(0, coatsOf(look).indexOf(spelled(coat, coatsOf(look)) ?? ''));

/** What to tell a site that names a coat which the look lacks. Empty if all is well. */
export function coatAdvice(look: LookId, coat: string): string {
  const coats = coatsOf(look);
  if (!coat || spelled(coat, coats)) return '';
  return coats[0] ? `It may be ${coats.join(', ')}.` : 'It needs a look that is an animal.';
}
