// The pet that the script tag mounts by itself. No framework knows of it, so it must find its own way back in.
import { endOfPage, stayThroughMorphs } from '../page/guest';
import { whenParsed } from '../base/tasks';
import { ATTRIBUTES, attributeName } from '../settings/attributes';
import { AUTOMATIC, COME_BACK, type Returning, TAG } from './roster';

/** A page that throws it out this often in a row, with no pause, means it. */
const MOST_RETURNS = 8;
/** Milliseconds. */
const PAUSE = 50;

export function mountAutomatically(script: HTMLOrSVGScriptElement | null): void {
  const pet: HTMLElement & Returning = document.createElement(TAG);
  pet.setAttribute(AUTOMATIC, '');
  for (const name of ATTRIBUTES.map(attributeName)) {
    const value = script?.getAttribute(`data-${name}`);
    if (value != null) pet.setAttribute(name, value);
  }
  stayThroughMorphs(pet);

  function place(): void {
    // After a change of page, the tag is that page's own copy.
    const twin = [...document.scripts].find(
      ({ src }) => src && src === (script as HTMLScriptElement | null)?.src,
    );
    const tag = script?.isConnected ? script : twin;
    if (Reflect.get(pet, 'garden') === 'inline' && tag && document.body?.contains(tag)) tag.after(pet);
    // While the page is being parsed, the end of its body is not yet the end.
    else (document.readyState === 'loading' ? document.head : endOfPage()).append(pet);
  }

  let [returns, returnedAt] = [0, 0];
  pet[COME_BACK] = () => {
    returns = performance.now() - returnedAt < PAUSE ? returns + 1 : 0;
    returnedAt = performance.now();
    if (returns < MOST_RETURNS && !document.querySelector(TAG)) place();
  };
  place();
  void whenParsed().then(() => pet.parentNode === document.head && place());
}
