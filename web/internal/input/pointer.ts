// Mouse, touch and pen: picking the pet up, throwing it, clicks, strokes, and pointing at its companions.
import type { Role } from '../core/protocol';
import { listen, OVERHEAR } from '../dom';
import type { InputHost } from './host';

/** CSS pixels that a press must travel to be a drag. A finger wobbles more. */
const SLOP = { mouse: 4, touch: 8 };
/** CSS pixels by which a pointer may miss something small in the garden. */
const MARGIN = { mouse: 2, touch: 12 };
/** Milliseconds. A press that rests this long is a stroke, which is how a finger gives one. */
const LONG_PRESS = 450;
/** A throw's speed is that of its last so many milliseconds. */
const THROW_SPAN = 90;
/** Pixels a second. Anything slower is being set down. */
const SLOWEST_THROW = 300;
/** A pointer that turns round this often over the pet, with no longer rests, is stroking it. */
const STROKE_TURNS = 3;
const STROKE_REST = 600;

interface Sample {
  x: number;
  y: number;
  time: number;
}

interface Press {
  pointer: number;
  start: Sample;
  trail: Sample[];
  dragging: boolean;
}

const sampleOf = (event: PointerEvent): Sample => ({
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

function speedOf(trail: Sample[], end: Sample): { vx: number; vy: number } {
  const from = trail.find(({ time }) => end.time - time <= THROW_SPAN) ?? end;
  // Events that come in one burst are no measure of speed.
  const seconds = Math.max(end.time - from.time, THROW_SPAN / 3) / 1000;
  const [vx, vy] = [(end.x - from.x) / seconds, (end.y - from.y) / seconds];
  return Math.hypot(vx, vy) < SLOWEST_THROW ? { vx: 0, vy: 0 } : { vx, vy };
}

export function handlePointer(pet: InputHost): void {
  const { stage, signal } = pet;
  const garden = stage.home?.garden.element;
  const surfaces = garden ? [garden, stage.figures.element] : [stage.figures.element];
  let press: Press | undefined;
  let stroke = { x: 0, direction: 0, turns: 0, time: 0 };

  function actorUnder(event: PointerEvent): { role: Role; id: number } | null {
    if (pet.playing()) return null;
    const actor =
      stage.figures.actorOf(event.target) ??
      pet.actorInGarden(
        event.clientX,
        event.clientY,
        event.pointerType === 'touch' ? MARGIN.touch : MARGIN.mouse,
      );
    return actor?.role === 'pet' && pet.choices().focusMode ? null : actor;
  }

  function begin(event: PointerEvent): void {
    const actor = event.button === 0 && !press ? actorUnder(event) : null;
    if (actor?.role === 'pet') {
      press = { pointer: event.pointerId, start: sampleOf(event), trail: [], dragging: false };
      // The layer stays while the pet's own element comes and goes, and an iframe must not take the drag over.
      if (event.isTrusted) stage.grip.setPointerCapture(event.pointerId);
    } else if (actor) {
      pet.send('press', actor);
      stage.notices.tip(actor, event.clientX, event.clientY);
    }
  }

  function hover(event: PointerEvent): void {
    if (press || event.pointerType === 'touch') return;
    const actor = actorUnder(event);
    if (garden) garden.style.cursor = actor ? (actor.role === 'pet' ? 'grab' : 'pointer') : '';
    stage.notices.tip(actor, event.clientX, event.clientY);
    if (actor?.role !== 'pet') return;
    const { x, time } = sampleOf(event);
    if (time - stroke.time > STROKE_REST) stroke = { x, direction: 0, turns: 0, time };
    if (Math.abs(x - stroke.x) < SLOP.mouse) return;
    const direction = Math.sign(x - stroke.x);
    stroke = { x, direction, time, turns: stroke.turns + +(direction === -stroke.direction) };
    if (stroke.turns < STROKE_TURNS) return;
    stroke.turns = 0;
    pet.send('touch', { kind: 'stroke' });
  }

  function move(event: PointerEvent): void {
    stage.figures.approach(event);
    if (press?.pointer !== event.pointerId) return;
    const { start, trail } = press;
    const now = sampleOf(event);
    press.trail = [...trail.filter(({ time }) => now.time - time <= THROW_SPAN), now];
    if (!press.dragging) {
      const slop = event.pointerType === 'touch' ? SLOP.touch : SLOP.mouse;
      if (Math.hypot(now.x - start.x, now.y - start.y) < slop) return;
      press.dragging = pet.send('grab', start).ok;
    }
    if (press?.dragging) pet.send('drag', now);
  }

  function end(event: PointerEvent): void {
    if (press?.pointer !== event.pointerId) return;
    const { start, trail, dragging } = press;
    press = undefined;
    if (dragging) pet.send('drop', speedOf(trail, sampleOf(event)));
    else pet.send('touch', { kind: event.timeStamp - start.time > LONG_PRESS ? 'stroke' : 'click' });
  }

  function cancel(): void {
    const dragging = press?.dragging;
    press = undefined;
    if (dragging) pet.send('cancel', {});
  }

  for (const surface of surfaces) {
    listen(surface, 'pointerdown', signal, begin);
    listen(surface, 'pointermove', signal, hover);
    listen(
      surface,
      'pointerleave',
      signal,
      ({ pointerType }) => pointerType === 'touch' || stage.notices.tip(null),
    );
    // An inline garden scrolls with the page, except under a finger on the pet.
    listen(surface, 'touchstart', signal, (event) => press && event.preventDefault(), { passive: false });
  }
  for (const surface of [...surfaces, stage.grip]) {
    // The page keeps its focus and its selection.
    listen(surface, 'mousedown', signal, (event) => event.preventDefault());
    listen(surface, 'contextmenu', signal, (event) => press && event.preventDefault());
  }
  listen(window, 'pointerdown', signal, (event) => stage.figures.approach(event), OVERHEAR);
  listen(window, 'pointermove', signal, move, OVERHEAR);
  listen(window, 'pointerup', signal, end, OVERHEAR);
  listen(
    window,
    'pointercancel',
    signal,
    ({ pointerId }) => pointerId === press?.pointer && cancel(),
    OVERHEAR,
  );
  listen(window, 'keydown', signal, ({ key }) => key === 'Escape' && cancel(), OVERHEAR);
  // The release may never come, as when a system menu takes the pointer.
  listen(stage.grip, 'lostpointercapture', signal, cancel);
  listen(document, 'visibilitychange', signal, cancel);
}
