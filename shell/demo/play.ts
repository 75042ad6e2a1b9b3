// The buttons that throw the ball and treats over the article, and invite friends.
import { type Pet, find, findAll } from './page';

/** In pixels a second: an arc that clears a few lines of text. */
const THROW = { across: 500, up: 600 };

export function setUpPlay(pet: Pet): void {
  for (const button of findAll('[data-toss]')) {
    button.onclick = () => {
      const { x, y, width } = button.getBoundingClientRect();
      const vx = (2 * Math.random() - 1) * THROW.across;
      pet.toss(button.dataset.toss as 'ball' | 'treat', { x: x + width / 2, y, vx, vy: -THROW.up });
    };
  }

  const looks = window.Gardenling.looks.filter((look) => look !== pet.look);
  const invite = find('#invite', 'button');
  const lend = (count: number) => {
    pet.setAttribute('friends', looks.slice(0, count).join(' '));
    invite.ariaDisabled = String(count >= looks.length);
  };
  let invited = 0;
  invite.onclick = () => lend((invited = Math.min(invited + 1, looks.length)));
  find('#part').onclick = () => lend((invited = 0));
}
