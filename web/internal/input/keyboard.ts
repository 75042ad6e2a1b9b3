// Carrying the pet by keyboard.
import { clamp, listen } from '../dom';
import type { InputHost } from './host';

/** CSS pixels to a key press, and with Shift. */
const STEP = 16;
const STRIDE = 80;

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function handleKeys(pet: InputHost): void {
  const { stage, signal } = pet;
  const handle = stage.handle.button;
  let hand = { x: 0, y: 0 };
  let lifted = false;
  const carrying = () => (lifted &&= stage.handle.held);

  function putBack(): void {
    if (carrying()) pet.send('cancel', {});
  }

  // Space, Enter and a screen reader all click.
  listen(handle, 'click', signal, () => {
    if (carrying()) return void pet.send('drop', { vx: 0, vy: 0 });
    const { x, y, width, height } = pet.petBox();
    hand = { x: x + width / 2, y: y + height / 2 };
    lifted = !pet.playing() && pet.send('grab', hand).ok;
  });

  listen(handle, 'keydown', signal, (event) => {
    const arrow = ARROWS[event.key];
    if (event.key === ' ') event.stopPropagation();
    if (!carrying() || (!arrow && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return putBack();
    const step = event.shiftKey ? STRIDE : STEP;
    const { width, height } = stage.layer.viewport;
    hand = { x: clamp(hand.x + arrow[0] * step, 0, width), y: clamp(hand.y + arrow[1] * step, 0, height) };
    pet.send('drag', hand);
  });

  listen(handle, 'focus', signal, () => pet.revealPet());
  // A handle that is hidden loses the focus in the middle of a step.
  listen(handle, 'blur', signal, () => queueMicrotask(() => signal.aborted || putBack()));
}
