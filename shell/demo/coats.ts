// Keeps a list of coats to those of a look.
import type { LookId } from '../../web/generated/catalogue';
import { coatsOf } from '../../web/internal/settings/coats';

/** The list's first option is for the look's usual coat. With no others to offer, it is hidden. */
export function offerCoats(list: HTMLSelectElement, look: string): void {
  const coats = look ? coatsOf(look as LookId) : [];
  for (const option of list.options)
    option.hidden = option.disabled = option.index > 0 && !coats.includes(option.value);
  if (!coats.includes(list.value)) list.selectedIndex = 0;
  list.closest('label')!.hidden = coats.length === 0;
}
