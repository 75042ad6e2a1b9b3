// The pointer and the keys during a tour. The page is not told of what happens in the bubble: a menu would take it for
// a click outside and close, and a focus trap would take the focus back.
import { listen } from '../base/dom';
import type { Stage } from '../view/stage';

const KEPT_FROM_PAGE =
  'pointerdown pointerup mousedown mouseup touchstart touchend click focus focusin focusout keydown keyup'.split(
    ' ',
  );

export interface TourControls {
  move: (by: number) => void;
  dismiss: () => void;
}

/** Returns what also hears Escape in a frame. */
export function handleTourInput(
  stage: Stage,
  signal: AbortSignal,
  { move, dismiss }: TourControls,
): (frame: Document) => void {
  const { root, host } = stage.layer;
  const bubble = () => root.querySelector('.tour');

  function pressInBubble(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.altKey || event.metaKey || event.ctrlKey || (!by && event.key !== 'Escape')) return;
    // Or Escape would close the dialog that the tour is in.
    event.preventDefault();
    if (by) move(getComputedStyle(bubble()!).direction === 'rtl' ? -by : by);
    else dismiss();
  }

  /** Where a focus trap sends Tab round from its last control to its first, the bubble is a stop on the way. */
  function catchWrap({ shiftKey }: KeyboardEvent): void {
    const from = document.activeElement!;
    setTimeout(() => {
      const to = document.activeElement!;
      const isLater = !!(from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_FOLLOWING);
      const isOwnOrder = [from, to].some((at) => at === document.body || (at as HTMLElement).tabIndex > 0);
      if (to !== from && to !== host && !isOwnOrder && isLater === shiftKey) stage.notices.focusStep();
    });
  }

  function keep(event: Event): void {
    const [target] = event.composedPath() as Element[];
    const { type, relatedTarget, detail, screenX, screenY } = event as MouseEvent;
    if (target instanceof Element && bubble()?.contains(target)) {
      event.stopPropagation();
      if (type === 'keydown') pressInBubble(event as KeyboardEvent);
      // The bubble's own listeners get a copy that stays in the layer.
      if (type === 'click' || type === 'focusin')
        target.dispatchEvent(
          new MouseEvent(type, { bubbles: true, relatedTarget, detail, screenX, screenY }),
        );
    } else if (type === 'focusout' && relatedTarget === host && !target!.matches(':read-write')) {
      event.stopPropagation();
    } else if (type === 'keydown' && (event as KeyboardEvent).key === 'Tab') {
      catchWrap(event as KeyboardEvent);
    }
  }

  for (const type of KEPT_FROM_PAGE)
    listen(window, type as 'click', signal, keep, { capture: true, passive: type !== 'keydown' });
  const escape = ({ key, defaultPrevented }: KeyboardEvent) =>
    key === 'Escape' && !defaultPrevented && dismiss();
  const hearEscape = (frame: Document) => listen(frame.defaultView!, 'keydown', signal, escape);
  hearEscape(document);
  return hearEscape;
}
