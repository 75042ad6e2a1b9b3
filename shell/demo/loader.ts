// Loads a pet file from an address, and shows what the checker found.
import { make } from '../../web/internal/base/dom';
import type { GardenlingError, Problem } from '../../web/public/errors';
import { type Pet, dropOn, find, findAll } from './page';

/** A file may have thousands. */
const MOST_SHOWN = 20;

function itemOf({ severity, message, path, line }: Problem): HTMLElement {
  // A path begins with `$`, which stands for the whole file.
  const place = line ? `line ${line}` : path?.replace(/^\$\.?/, '');
  const kind = severity === 'error' ? 'Error' : 'Warning';
  return make(
    'li',
    { class: severity },
    make('b', {}, kind),
    place ? make('code', {}, place) : '',
    make('p', {}, message),
  );
}

export function setUpLoader(pet: Pet): void {
  const form = find('#loader', 'form');
  const address = find('[name="url"]', 'input');

  function show(summary: string, problems: readonly Problem[] = []): void {
    const items = problems.slice(0, MOST_SHOWN).map(itemOf);
    if (problems.length > MOST_SHOWN) items.push(make('li', {}, `And ${problems.length - MOST_SHOWN} more.`));
    find('#findings').replaceChildren(
      make('p', {}, summary),
      items.length > 0 ? make('ul', {}, ...items) : '',
    );
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const source = address.value.trim();
    // To the pet, no address means the built-in file.
    if (!source) return show('Not loaded. Type the address of a pet file, or pick an example.');
    show('Loading…');
    try {
      const { warnings } = await pet.loadGraph(source);
      show('Loaded. The pet is running this file now.', warnings);
      dropOn(pet, form);
    } catch (error) {
      const { code, message, problems = [] } = error as Partial<GardenlingError>;
      if (code === 'superseded') return;
      show(
        problems.length > 0 ? 'Not loaded. The pet carries on as before.' : `Not loaded. ${message}`,
        problems,
      );
    }
  };

  for (const example of findAll('#examples button')) {
    example.onclick = () => {
      address.value = example.getAttribute('value') ?? '';
      form.requestSubmit();
    };
  }
}
