// A field for the name of the pet or of a friend.
import { cleanName, lettersOf, NAME_LIMIT } from '../settings/names';
import type { Kit } from './kit';
import { make } from './parts';

/** It has no `maxlength`, which counts an emoji as two letters or more, and cuts a paste in silence. */
export function nameField(
  { watch, tell }: Kit,
  attributes: Record<string, string>,
  read: () => string,
  rename: (name: string) => void,
): HTMLElement {
  const input = make('input', { autocomplete: 'off', dir: 'auto', ...attributes });
  const show = () => (input.value = read());
  let typing = false;
  watch(read, () => typing || show());

  // Each key is saved, since the page may be left before the field is.
  function save(event: Event): void {
    const name = cleanName(input.value);
    typing = true;
    rename(name);
    typing = false;
    // A word that is still being composed may yet get shorter.
    if ((event as InputEvent).isComposing || lettersOf(input.value.trim()).length <= NAME_LIMIT) return;
    input.value = name;
    tell('settings.longName', { count: NAME_LIMIT });
  }
  input.oninput = save;
  input.addEventListener('compositionend', save);
  input.onchange = show;
  return input;
}
