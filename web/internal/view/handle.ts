// The pet, for the keyboard. It is one element wherever the pet goes, so that it keeps the focus.
import type { Box } from '../core/protocol';
import { make, setText } from '../base/dom';
import type { Label } from '../labels/labels';

export class Handle {
  readonly button = make('button', {
    type: 'button',
    class: 'handle',
    part: 'handle',
    'aria-describedby': 'help',
  });
  readonly #help = make('span', { id: 'help', hidden: '' });
  readonly elements = [this.button, this.#help];
  /** Whether the pet is in someone's hand. */
  held = false;
  /** The friend that it stands for, if not the pet. */
  friend: { id: number; name: string } | undefined;
  readonly #label: Label;

  constructor(label: Label) {
    this.#label = label;
  }

  show(shown: boolean): void {
    this.button.hidden = !shown;
    setText(this.#help, this.#label('pet.help'));
    this.hold(this.held);
  }

  choose(friend: Handle['friend']): void {
    this.friend = friend;
    this.hold(this.held);
  }

  hold(held: boolean): void {
    this.held = held;
    this.button.ariaLabel = this.#label(
      held ? 'pet.drop' : 'pet.lift',
      this.friend && { name: this.friend.name },
    );
  }

  place({ x, y, width, height }: Box): void {
    const style = { transform: `translate(${x}px,${y}px)`, width: `${width}px`, height: `${height}px` };
    Object.assign(this.button.style, style);
  }
}
