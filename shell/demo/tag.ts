// The form that writes a script tag.
import { make } from '../../web/internal/base/dom';
import { offerCoats } from './coats';
import { find } from './page';
import { setUpPreview } from './preview';

type Field = HTMLInputElement | HTMLSelectElement;
/** Each field's value, by the name of its attribute. */
type Values = Record<string, string>;

/** When fields would have no effect. The first rule that applies to a field disables it, and says why. */
const IDLE_FIELDS: { when: (values: Values) => boolean; fields: string[]; why: string }[] = [
  {
    when: ({ garden }) => garden === 'none',
    fields: ['dock', 'gifts', 'care', 'time', 'season'],
    why: 'there is no garden.',
  },
  {
    when: ({ garden }) => garden === 'inline' || garden === 'card',
    fields: ['dock', 'corner', 'scale'],
    why: 'a garden in the page fills the box that you give it.',
  },
  {
    when: ({ garden }) => garden === 'card',
    fields: ['controls'],
    why: 'a card has its own buttons.',
  },
  {
    when: ({ garden, dock }) => garden === 'dock' && dock === 'auto',
    fields: ['scale'],
    why: 'the dock fits itself to your margin. Set Dock to Open or Folded to choose a size.',
  },
  {
    when: ({ garden, dock, controls }) =>
      controls === 'off' && (garden === 'none' || (garden === 'dock' && dock === 'folded')),
    fields: ['corner', 'gifts', 'time', 'season', 'toys'],
    why: 'with no button and no open dock, only the pet is seen.',
  },
  {
    when: ({ graph }) => !!graph,
    fields: ['look', 'hat', 'roam', 'intro'],
    why: 'your pet file says how it looks, roams and greets. It shows above only if you give its whole address.',
  },
];

/** An inline garden is a card wherever it is narrow. */
const CARD: [string, string][] = [
  ['garden', 'inline'],
  ['style', 'max-width: 280px'],
];

const escape = (value: string) =>
  value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** Each field is named after its attribute, and a list's first option is that attribute's default. */
function chosenIn(fields: Field[]): [string, string][] {
  return fields
    .filter((field) => !field.disabled)
    .filter((field) => (field instanceof HTMLSelectElement ? field.selectedIndex > 0 : field.value.trim()))
    .flatMap(({ name, value }): [string, string][] =>
      name === 'garden' && value === 'card' ? CARD : [[name, escape(value.trim())]],
    );
}

const has = (chosen: [string, string][], wanted: string, value: string) =>
  chosen.some(([name, given]) => name === wanted && given === value);

/** A pet with no garden needs only the smaller script. */
const scriptFor = (chosen: [string, string][]) =>
  has(chosen, 'garden', 'none') ? 'gardenling-page.js' : 'gardenling.js';

function tagFor(chosen: [string, string][]): string {
  const attributes = (prefix: string) =>
    chosen.map(([name, value]) => ` ${prefix}${name}="${value}"`).join('');
  // An inline garden needs an element to mark its place.
  return has(chosen, 'garden', 'inline')
    ? `<script src="gardenling.js" async></script>\n<garden-pet${attributes('')}></garden-pet>`
    : `<script src="${scriptFor(chosen)}"${attributes('data-')} async></script>`;
}

/** The preview leaves this page's own pet its save, and cannot find a file that lies beside the author's page. */
const forPreview = (chosen: [string, string][]): [string, string][] => [
  ...chosen.filter(([name, value]) => name !== 'graph' || /^https?:\/\//i.test(value)),
  ['storage', 'none'],
];

/** Disables the fields that would have no effect, and returns a note for each cause. */
function disableIdle(fields: Field[]): HTMLElement[] {
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, value.trim()]));
  for (const field of fields) field.disabled = false;
  return IDLE_FIELDS.filter(({ when }) => when(values)).flatMap((rule) => {
    const idle = fields.filter(({ name, disabled }) => !disabled && rule.fields.includes(name));
    for (const field of idle) field.disabled = true;
    const titles = idle.map(({ labels }) => labels?.[0]?.firstChild?.textContent?.trim());
    return idle.length > 0 ? make('li', {}, make('b', {}, `${titles.join(', ')}: `), rule.why) : [];
  });
}

export function setUpTagForm(): void {
  const form = find('#builder', 'form');
  const written = find('#written');
  const status = find('#copied');
  const fields = [...form.querySelectorAll<Field>('[name]')];

  const preview = setUpPreview();

  function write(event?: Event): void {
    offerCoats(find('[name=coat]', 'select'), find('[name=look]', 'select').value);
    find('#idle-fields').replaceChildren(...disableIdle(fields));
    const chosen = chosenIn(fields);
    written.textContent = tagFor(chosen);
    for (const link of [find('#script', 'a'), find('#script-name', 'a')]) link.href = scriptFor(chosen);
    find('#script-name', 'a').textContent = scriptFor(chosen);
    // A half-typed address is not fetched.
    const isTypingAddress = event?.type === 'input' && (event.target as Field).name === 'graph';
    if (!isTypingAddress) preview(tagFor(forPreview(chosen)));
    status.textContent = '';
  }

  form.oninput = form.onchange = write;
  // After Back or a reload the browser refills the form, and sends no `input`. It skips a disabled field, so none
  // is disabled before then.
  addEventListener('pageshow', () => setTimeout(() => write()));
  form.onsubmit = async (event) => {
    event.preventDefault();
    write();
    try {
      await navigator.clipboard.writeText(written.textContent ?? '');
      status.textContent = 'Copied!';
    } catch {
      // There is no clipboard on a plain-HTTP page, or without permission.
      getSelection()?.selectAllChildren(written);
      status.textContent = 'The tag is selected: copy it from there.';
    }
  };
  written.textContent = tagFor([]);
}
