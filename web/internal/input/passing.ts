// What began on the page goes on through whatever of ours it meets: a selection, a drag, a file on its way in.
import { listen, OVERHEAR } from '../base/dom';
import { isOurs } from '../page/elements';

export function letGesturesPass(layer: HTMLElement, signal: AbortSignal): void {
  const pass = (passing: boolean) => layer.classList.toggle('passing', passing);
  // A finger stays with what it first touched anyway.
  const press = ({ target, pointerType }: PointerEvent) =>
    pass(pointerType !== 'touch' && !isOurs(target as Node));
  listen(window, 'pointerdown', signal, press, OVERHEAR);
  listen(window, 'dragenter', signal, () => pass(true), OVERHEAR);
  for (const type of ['pointerup', 'drop', 'dragend'] as const)
    listen(window, type, signal, () => pass(false), OVERHEAR);
  // A file that is taken out of the window again ends with no event of those.
  listen(window, 'pointermove', signal, ({ buttons }) => buttons || pass(false), OVERHEAR);
}
