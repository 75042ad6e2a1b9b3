// What the landing page's parts share.
import type { GardenPetElement } from '../../web/public/element';
import type {} from '../../web/public/events';

export type Pet = GardenPetElement;

export function find<Tag extends keyof HTMLElementTagNameMap = 'div'>(
  selector: string,
  tag?: Tag,
): HTMLElementTagNameMap[Tag] {
  const element = document.querySelector<HTMLElementTagNameMap[Tag]>(`${tag ?? ''}${selector}`);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export const findAll = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

export function pressOnly(buttons: HTMLElement[], pressed: (button: HTMLElement) => boolean): void {
  for (const button of buttons) button.setAttribute('aria-pressed', String(pressed(button)));
}

export function whenInView(element: Element, changed: (inView: boolean) => void, rootMargin = '0px'): void {
  new IntersectionObserver((entries) => changed(entries.at(-1)!.isIntersecting), { rootMargin }).observe(
    element,
  );
}

/** Wires a section's Day and Night buttons. It starts as the page's colour scheme is. */
export function offerTimes(section: string, pet: Pet): void {
  const buttons = findAll(`${section} [data-time]`);
  const choose = (time: Pet['time']) => {
    pet.time = time;
    pressOnly(buttons, (button) => button.dataset.time === time);
  };
  for (const button of buttons) button.onclick = () => choose(button.dataset.time as Pet['time']);
  choose(matchMedia('(prefers-color-scheme: dark)').matches ? 'night' : 'day');
}

/** CSS pixels; far enough to be seen falling, and near enough to pass no other ledge. */
const DROP = 24;

export function dropOn(pet: Pet, element: Element): void {
  const isInView = ({ top }: DOMRect) => top > 3 * DROP && top < innerHeight - DROP;
  if (!isInView(element.getBoundingClientRect()))
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { left, top, width } = element.getBoundingClientRect();
  pet.moveTo(left + Math.min(width / 2, 160), top - DROP);
}
