// Carrying the pet, its friends and its toys by keyboard.
import type { Actor, Box } from '../core/protocol';
import { clamp, listen } from '../base/dom';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';

/** CSS pixels to a key press, and with Shift. */
const STEP = 16;
const STRIDE = 80;
/** Pixels a second at which a toy leaves the hand, the way it was last moved. */
const THROW = 700;

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Load {
  /** What the button lifts now, and where that is. */
  find(): Actor & { box: Box };
  /** Whether it is thrown, and not just let go. */
  thrown: boolean;
  /** An arrow was pressed with nothing in hand. Returns whether that did anything. */
  browse?(step: number): boolean;
}

function carryWith(button: HTMLElement, load: Load, engine: Engine, stage: Stage): void {
  const { signal } = engine;
  let hand = { x: 0, y: 0 };
  let heading = [0, 0];
  let lifted: Actor | undefined;

  function carrying(): boolean {
    // The site may have taken the pet out of the hand.
    if (lifted?.role === 'pet' && !stage.handle.held) lifted = undefined;
    return !!lifted;
  }

  function letGo(command: () => void): void {
    if (!carrying()) return;
    if (lifted!.role === 'friend') stage.handle.hold(false);
    lifted = undefined;
    command();
  }

  const putBack = () => letGo(() => engine.send('cancel', {}));

  // Space, Enter and a screen reader all click.
  listen(button, 'click', signal, ({ detail }) => {
    // A pointer's press has taken the toy already.
    if (load.thrown && detail > 0) return;
    const speed = load.thrown ? THROW : 0;
    if (carrying())
      return letGo(() => engine.send('drop', { vx: heading[0]! * speed, vy: (heading[1]! - 0.6) * speed }));
    const { box, ...actor } = load.find();
    hand = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    heading = [hand.x > stage.layer.viewport.width / 2 ? -1 : 1, 0];
    if (!engine.frame?.playing && engine.send('grab', { ...hand, ...actor }).ok) lifted = actor;
    if (lifted?.role === 'friend') stage.handle.hold(true);
  });

  listen(button, 'keydown', signal, (event) => {
    const arrow = ARROWS[event.key];
    if (event.key === ' ') event.stopPropagation();
    const ours = carrying() ? arrow || event.key === 'Escape' : arrow?.[0] && load.browse?.(arrow[0]);
    if (!ours) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow || !carrying()) return putBack();
    const step = event.shiftKey ? STRIDE : STEP;
    const { width, height } = stage.layer.viewport;
    hand = { x: clamp(hand.x + arrow[0] * step, 0, width), y: clamp(hand.y + arrow[1] * step, 0, height) };
    heading = arrow;
    engine.send('drag', hand);
  });

  // A button that is hidden loses the focus in the middle of a step.
  listen(button, 'blur', signal, () => queueMicrotask(() => signal.aborted || putBack()));
}

export function handleKeys(engine: Engine, stage: Stage): void {
  const { handle, tray } = stage;

  /** Scrolls an inline garden into view if the pet is in it, and places the handle. */
  function revealPet(): void {
    if (engine.site.garden === 'inline' && engine.frame?.petInView)
      engine.host.element.scrollIntoView({ block: 'nearest' });
    engine.rearrange();
  }

  function browse(step: number): boolean {
    const { friends } = engine.state();
    const at = friends.findIndex(({ id }) => id === handle.friend?.id) + 1;
    handle.choose(friends[((at + step + friends.length + 1) % (friends.length + 1)) - 1]);
    revealPet();
    return friends.length > 0;
  }

  function find(): Actor & { box: Box } {
    const { rect, friends } = engine.state();
    const friend = friends.find(({ id }) => id === handle.friend?.id);
    return friend ? { role: 'friend', id: friend.id, box: friend.rect } : { role: 'pet', id: 0, box: rect };
  }

  carryWith(handle.button, { find, thrown: false, browse }, engine, stage);
  listen(handle.button, 'focus', engine.signal, () => {
    handle.choose(undefined);
    revealPet();
  });
  for (const [role, button] of tray.buttons)
    carryWith(
      button,
      { find: () => ({ role, id: 0, box: button.getBoundingClientRect() }), thrown: true },
      engine,
      stage,
    );
}
