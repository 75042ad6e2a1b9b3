// Chooses who both pets are. Dresses the second, changes its season, and makes a postcard of it.
import { make } from '../../web/internal/base/dom';
import { download } from '../../web/internal/panel/download';
import { offerCoats } from './coats';
import { type Pet, find, findAll, pressOnly } from './page';
import { offerOwnPicture } from './picture';

/** `show` brings the second pet into the page and into view. */
export function setUpWardrobe(pet: Pet, show: () => void): void {
  const both = [find('#pim', 'garden-pet'), pet];
  const invitation = find('#picture-note').textContent;
  offerOwnPicture(both, () => find('.home').scrollIntoView({ block: 'nearest' }));
  const looks = findAll('[data-look]');
  for (const button of looks) {
    button.onclick = () => {
      const { look = '' } = button.dataset;
      const coats = find('#try-coat', 'select');
      offerCoats(coats, look);
      for (const each of both) Object.assign(each, { look, coat: coats.value, skin: null });
      find('#picture-note').textContent = invitation;
      pressOnly(looks, (other) => other.dataset.look === look);
      if (button.closest('#looks')) show();
    };
  }
  for (const name of ['coat', 'hat', 'season']) {
    const list = find(`#try-${name}`, 'select');
    // The tag builder has the same choices.
    const { options } = find(`[name=${name}]`, 'select');
    list.append(...Array.from(options, ({ value, text }) => make('option', { value }, text)));
    list.onchange = () => {
      for (const each of name === 'coat' ? both : [pet]) each.setAttribute(name, list.value);
      show();
    };
  }
  find('#postcard', 'button').onclick = async () => {
    show();
    download(await pet.postcard(), 'postcard.png');
  };
}
