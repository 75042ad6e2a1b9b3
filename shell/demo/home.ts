// The page's own pet: the hero's garden, which follows the visitor down the page as a dock, and its walk.
import { type Pet, dropOn, find, offerTimes, whenInView } from './page';

export function setUpHome(pet: Pet): void {
  offerTimes('.hero', pet);
  whenInView(find('#home'), (inView) => (pet.garden = inView ? 'inline' : 'dock'));

  const walk = () => dropOn(pet, find('#headline'));
  find('#call').onclick = walk;
  find('#send-home').onclick = () => pet.goHome();
  find('[href="#walk"]').onclick = (event) => {
    event.preventDefault();
    find('#walk').scrollIntoView({ behavior: 'instant' });
    find('#call').focus({ preventScroll: true });
    walk();
  };
}
