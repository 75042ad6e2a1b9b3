// Dresses the second pet, changes its season, and makes a postcard of it.
import { make } from '../../web/internal/base/dom';
import { download } from '../../web/internal/panel/download';
import { type Pet, find, findAll, pressOnly } from './page';

/** `show` brings the pet into the page and into view. */
export function setUpWardrobe(pet: Pet, show: () => void): void {
  const looks = findAll('[data-look]');
  for (const button of looks) {
    button.onclick = () => {
      pet.setAttribute('look', button.dataset.look ?? '');
      pressOnly(looks, (other) => other === button);
      show();
    };
  }
  for (const name of ['hat', 'season']) {
    const list = find(`#try-${name}`, 'select');
    // The tag builder has the same choices.
    const { options } = find(`[name=${name}]`, 'select');
    list.append(...Array.from(options, ({ value, text }) => make('option', { value }, text)));
    list.onchange = () => {
      pet.setAttribute(name, list.value);
      show();
    };
  }
  find('#postcard', 'button').onclick = async () => {
    show();
    download(await pet.postcard(), 'postcard.png');
  };
}
