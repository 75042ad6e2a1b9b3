// The form that writes a script tag.
import { find } from './page';

const escape = (value: string) =>
  value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** Each field is named after its attribute, and a list's first option is that attribute's default. */
function chosenIn(form: HTMLFormElement): [string, string][] {
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]:enabled')];
  return fields
    .filter((field) => (field instanceof HTMLSelectElement ? field.selectedIndex > 0 : field.value.trim()))
    .map((field) => [field.name, escape(field.value.trim())]);
}

function tagFor(chosen: [string, string][]): string {
  const attributes = (prefix: string) =>
    chosen.map(([name, value]) => ` ${prefix}${name}="${value}"`).join('');
  // An inline garden needs an element to mark its place.
  return chosen.some(([name, value]) => name === 'garden' && value === 'inline')
    ? `<script src="gardenling.js" defer></script>\n<garden-pet${attributes('')}></garden-pet>`
    : `<script src="gardenling.js"${attributes('data-')} defer></script>`;
}

export function setUpTagForm(): void {
  const form = find('#builder', 'form');
  const written = find('#written');
  const status = find('#copied');
  const list = (name: string) => find(`[name="${name}"]`, 'select');

  function write(): void {
    const garden = list('garden').value;
    list('corner').disabled = garden === 'inline';
    for (const name of ['gifts', 'care', 'time']) list(name).disabled = garden === 'none';
    written.textContent = tagFor(chosenIn(form));
    status.textContent = '';
  }

  form.oninput = write;
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(written.textContent ?? '');
      status.textContent = 'Copied!';
    } catch {
      // There is no clipboard on a plain-HTTP page, or without permission.
      getSelection()?.selectAllChildren(written);
      status.textContent = 'The tag is selected: copy it from there.';
    }
  };
  write();
}
