// Shows which gifts have been given or found. The giving itself is `data-pet-gift`, and needs none of this.
import type { GiftId } from '../../web/public/gifts';
import { type Pet, find, findAll } from './page';

export function setUpGifts(pet: Pet): void {
  const givers = findAll('[data-pet-gift]');
  const finds = findAll('[data-find]');
  const giftOf = ({ dataset }: HTMLElement) => (dataset.petGift ?? dataset.find) as GiftId;

  function show(): void {
    const { owned } = pet;
    const isOwned = (element: HTMLElement) => owned.includes(giftOf(element));
    for (const element of [...givers, ...finds]) element.classList.toggle('owned', isOwned(element));
    for (const giver of givers) giver.setAttribute('aria-disabled', String(isOwned(giver)));
    const tally = `${finds.filter(isOwned).length} of ${finds.length} found`;
    const status = find('#found');
    if (status.textContent !== tally) status.textContent = tally;
  }

  pet.addEventListener('pet-gift', show);
  // A reset or an import changes the gifts with no record.
  pet.addEventListener('pet-save', show);
  find('#take-back').onclick = () => pet.lock(...givers.map(giftOf));
  show();
}
