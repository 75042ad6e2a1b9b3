// Keeps the second click of a double click from whatever has moved or appeared under the pointer since the first.
import { listen } from './dom';

const CONTROLS = 'a,button,input,label,select,summary,textarea,[role=button],[role=menuitem],[role=option]';

/** Milliseconds. The system says what is a double click of the mouse; this only ends a long run of them. */
const MOUSE_TIME = 1000;
/** Not every browser counts taps, so two are one gesture within these milliseconds and CSS pixels. */
const TAP_TIME = 500;
const TAP_REACH = 24;

/** A double click that begins or ends on a control within `root` reaches no other control, nor the page beneath. */
export function guardDoubleClicks(root: ShadowRoot | Document, signal: AbortSignal): void {
  let first: { control: Element | undefined; event: MouseEvent } | undefined;
  /** The kind of pointer whose click is still to come. A label's second event, and a key's, have none. */
  let pointer = '';

  function follows(event: MouseEvent, { timeStamp, screenX, screenY }: MouseEvent): boolean {
    const time = event.timeStamp - timeStamp;
    if (pointer === 'mouse') return event.detail > 1 && time < MOUSE_TIME;
    return time < TAP_TIME && Math.hypot(event.screenX - screenX, event.screenY - screenY) < TAP_REACH;
  }

  function judge(event: MouseEvent, control?: Element): void {
    if (!pointer || !event.detail) return;
    const stray = first && first.control !== control && follows(event, first.event);
    if (stray) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type !== 'click') return;
    pointer = '';
    if (!stray) first = { control, event };
  }

  const early = { capture: true };
  listen(window, 'pointerdown', signal, ({ pointerType }) => (pointer = pointerType), early);
  // The press would move the focus.
  for (const type of ['mousedown', 'click'] as const) {
    listen(
      root,
      type,
      signal,
      (event) => judge(event, (event.target as Element).closest(CONTROLS) ?? undefined),
      early,
    );
    if (!('host' in root)) continue;
    listen(window, type, signal, (event) => event.composedPath().includes(root.host) || judge(event), early);
  }
}
