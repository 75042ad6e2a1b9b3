// The page's own pet: the hero's garden, which follows the visitor down the page as a dock, and its walk.
import { type Pet, dropOn, find, offerTimes, whenInView } from './page';

export function setUpHome(pet: Pet): void {
  offerTimes('.hero', pet);
  // It is small, and the house is busy.
  void pet.say('Over here!');
  // Not sooner, since it would cover the second pet's controls. The margin reaches the page's top.
  const dockBelow = (isReached: boolean) => {
    pet.garden = isReached ? 'dock' : 'inline';
    // The panel opens in this corner, and must not cover the hero's house.
    pet.corner = isReached ? 'bottom-right' : 'bottom-left';
    if (!isReached && pet.state?.place !== 'held') pet.goHome();
  };
  whenInView(find('#walk'), dockBelow, '100000px 0px -50% 0px');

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
