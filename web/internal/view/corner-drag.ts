// Lets the visitor carry the dock or its button to another corner, by pointer or with Shift and an arrow key.
import { layerBox } from '../base/boxes';
import { listen } from '../base/dom';
import type { Corner } from '../settings/site';
import type { Screen } from './layer';

/** CSS pixels that a press must travel to be a drag, and not a click. */
export const SLOP = 8;

const KEYS: Record<string, [from: RegExp, to: string] | undefined> = {
  ArrowLeft: [/right/, 'left'],
  ArrowRight: [/left/, 'right'],
  ArrowUp: [/bottom/, 'top'],
  ArrowDown: [/top/, 'bottom'],
};

export interface Movable {
  readonly signal: AbortSignal;
  screen(): Screen;
  /** Null while it cannot be moved, or not by this press. */
  corner(press?: PointerEvent): Corner | null;
  moveTo(corner: Corner): void;
}

/** `carried` follows a pointer that takes hold of `handle`. */
export function dragToCorners(handle: HTMLElement, carried: HTMLElement, dock: Movable): void {
  const { signal } = dock;
  let start: PointerEvent | undefined;
  let dragging = false;

  function end(event: PointerEvent): void {
    if (event.pointerId !== start?.pointerId) return;
    start = undefined;
    if (!dragging) return;
    const [box, screen] = [layerBox(carried), dock.screen().box];
    const onRight = box.x + box.width / 2 > screen.x + screen.width / 2;
    const atTop = box.y + box.height / 2 < screen.y + screen.height / 2;
    carried.style.translate = '';
    if (event.type === 'pointerup') dock.moveTo(`${atTop ? 'top' : 'bottom'}-${onRight ? 'right' : 'left'}`);
  }

  listen(handle, 'pointerdown', signal, (event) => {
    dragging = false;
    if (event.button === 0 && dock.corner(event)) start = event;
  });
  listen(window, 'pointermove', signal, ({ pointerId, clientX, clientY, isTrusted }) => {
    if (pointerId !== start?.pointerId) return;
    const { unit } = dock.screen();
    const [x, y] = [(clientX - start.clientX) / unit, (clientY - start.clientY) / unit];
    if (!dragging && Math.hypot(x, y) < SLOP) return;
    if (!dragging && isTrusted) handle.setPointerCapture(pointerId);
    dragging = true;
    carried.style.translate = `${x}px ${y}px`;
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    listen(window, type, signal, end, { capture: true });
  // The release that ends a drag is no click. A key's click has no `detail`.
  const swallow = (event: MouseEvent) => dragging && event.detail > 0 && event.stopImmediatePropagation();
  listen(handle, 'click', signal, swallow, { capture: true });
  listen(handle, 'keydown', signal, (event) => {
    const [move, corner] = [KEYS[event.key], dock.corner()];
    if (!event.shiftKey || !move || !corner) return;
    event.preventDefault();
    dock.moveTo(corner.replace(...move) as Corner);
  });
}
