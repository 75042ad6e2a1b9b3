// Mouse, touch and pen. The core tells clicks, strokes, drags and throws apart; this follows one pointer for it.
import type { Actor, Role } from '../core/protocol';
import { listen, OVERHEAR } from '../base/dom';
import type { Engine } from '../engine/contract';
import { letGesturesPass } from './passing';
import type { Senses } from '../page/senses';
import { SLOP } from '../view/corner-drag';
import type { Stage } from '../view/stage';

/** CSS pixels by which a pointer may miss something small in the garden. */
const MARGIN = { mouse: 2, touch: 12 };
const PETS: readonly Role[] = ['pet', 'friend'];
const LIFTED: readonly Role[] = [...PETS, 'ball', 'treat'];

const sampleOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });

export function handlePointer(engine: Engine, stage: Stage, senses: Senses): void {
  const { signal } = engine;
  const garden = stage.home?.garden.element;
  const surfaces = garden ? [garden, stage.figures.element] : [stage.figures.element];
  /** The pointer that has hold of something. */
  let holder: number | undefined;
  /** A press on the pet in its little house. */
  let atHouse: PointerEvent | undefined;
  /** A tap's tip stays, although the browser then tells of a mouse that leaves. */
  let tapped = false;

  function actorUnder(event: PointerEvent): Actor | null {
    if (engine.frame?.playing) return null;
    const margin = event.pointerType === 'touch' ? MARGIN.touch : MARGIN.mouse;
    const actor =
      stage.figures.actorOf(event.target) ?? senses.actorInGarden(event.clientX, event.clientY, margin);
    return actor && PETS.includes(actor.role) && engine.choices.focusMode ? null : actor;
  }

  function begin(event: PointerEvent, known?: Actor): void {
    const actor = event.button === 0 && holder === undefined ? (known ?? actorUnder(event)) : null;
    if (!actor) return;
    const touch = (tapped = event.pointerType === 'touch');
    const holds = engine.send('pointerDown', { ...sampleOf(event), ...actor, touch })?.holds;
    stage.notices.tip(actor, event.clientX, event.clientY);
    if (!holds) return;
    holder = event.pointerId;
    // The layer stays while the pet's own element comes and goes, and an iframe must not take the drag over.
    if (event.isTrusted) stage.grip.setPointerCapture(event.pointerId);
  }

  function hover(event: PointerEvent): void {
    if (holder !== undefined || event.pointerType === 'touch') return;
    tapped = false;
    const actor = actorUnder(event);
    if (garden) garden.style.cursor = actor ? (LIFTED.includes(actor.role) ? 'grab' : 'pointer') : '';
    stage.notices.tip(actor, event.clientX, event.clientY);
    if (actor && PETS.includes(actor.role)) engine.send('hover', { ...sampleOf(event), ...actor });
  }

  function move(event: PointerEvent): void {
    stage.figures.approach(event);
    const from = atHouse?.pointerId === event.pointerId ? atHouse : undefined;
    if (from && Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) >= SLOP) {
      atHouse = undefined;
      begin(from, { role: 'pet', id: 0 });
    }
    if (holder === event.pointerId) engine.send('pointerMove', sampleOf(event));
  }

  function end(event: PointerEvent): void {
    atHouse = undefined;
    if (holder !== event.pointerId) return;
    holder = undefined;
    engine.send('pointerUp', sampleOf(event));
  }

  function cancel(): void {
    if (holder === undefined) return;
    holder = undefined;
    engine.send('pointerCancel', {});
  }

  /** A tap on the little house opens it, so the pet in it is taken only by a drag. Its roof carries the house. */
  function pressHouse(event: PointerEvent): void {
    atHouse = stage.dock.small.holdsPetAt(event) && !engine.choices.focusMode ? event : undefined;
  }

  letGesturesPass(stage.layer.element, signal);
  listen(stage.dock.small.element, 'pointerdown', signal, pressHouse);
  const ifHolding = (event: Event) => holder !== undefined && event.preventDefault();
  for (const [role, button] of stage.tray.buttons)
    listen(button, 'pointerdown', signal, (event) => begin(event, { role, id: 0 }));
  for (const surface of surfaces) {
    listen(surface, 'pointerdown', signal, (event) => begin(event));
    listen(surface, 'pointermove', signal, hover);
    listen(surface, 'pointerleave', signal, () => tapped || stage.notices.tip(null));
    // An inline garden scrolls with the page, except under a finger on the pet.
    listen(surface, 'touchstart', signal, ifHolding, { passive: false });
  }
  for (const surface of [...surfaces, stage.grip, stage.tray.element]) {
    // The page keeps its focus and its selection.
    listen(surface, 'mousedown', signal, (event) => event.preventDefault());
    listen(surface, 'contextmenu', signal, ifHolding);
  }
  listen(window, 'pointerdown', signal, (event) => stage.figures.approach(event), OVERHEAR);
  listen(window, 'pointermove', signal, move, OVERHEAR);
  listen(window, 'pointerup', signal, end, OVERHEAR);
  listen(window, 'pointercancel', signal, ({ pointerId }) => pointerId === holder && cancel(), OVERHEAR);
  listen(window, 'keydown', signal, ({ key }) => key === 'Escape' && cancel(), OVERHEAR);
  // The release may never come, as when a system menu takes the pointer.
  listen(stage.grip, 'lostpointercapture', signal, cancel);
  listen(document, 'visibilitychange', signal, cancel);
}
