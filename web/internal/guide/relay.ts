// Gets each reaction shown where the visitor will see it: here, or on the page that a link or a form leads to.
// What is unfinished waits in sessionStorage, as KEY/next.
import { listen } from '../base/dom';
import type { Host } from '../engine/host';
import type { Guide, Unfinished } from './guide';
import { type Reaction, TIME_TO_SEE } from './reaction';

// Milliseconds.
/** A page that is still here after this is slow to go, or not going, and shows the reaction itself. */
const TIME_TO_LEAVE = 1500;
/** After this, the next page of the site is no longer the one that was asked for. */
const LONGEST_JOURNEY = 60_000;

/** Whether this tab is about to get another page, unless the event is cancelled. */
function leadsAway(event: Event): boolean {
  if (event.type === 'submit') return (event.target as Element).getAttribute('method') !== 'dialog';
  const link = event.composedPath().find((at) => at instanceof HTMLAnchorElement);
  const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
  if (
    !link?.href ||
    ctrlKey ||
    metaKey ||
    shiftKey ||
    link.target === '_blank' ||
    link.hasAttribute('download')
  )
    return false;
  return (
    link.protocol === location.protocol && !(link.href.includes('#') && link.pathname === location.pathname)
  );
}

export class Relay {
  readonly #later: (call: (guide: Guide) => void) => void;
  /** Reactions to clicks and submits that are yet to be seen. */
  readonly #unseen = new Set<{ reactions: Reaction[] }>();

  constructor(host: Host, guide: () => Guide | undefined, later: (call: (guide: Guide) => void) => void) {
    const { signal } = host;
    this.#later = later;
    const stored = <Result>(use: (key: string) => Result) => {
      try {
        return host.storageKey === 'none' ? undefined : use(`${host.storageKey}/next`);
      } catch {
        // Storage is forbidden, which the save has reported.
        return undefined;
      }
    };
    // A page that goes before its pet is ready, as a redirect does, passes on what it was left.
    let inherited: Unfinished | undefined;
    const takeOver = () => {
      inherited = stored((key) => {
        const left = JSON.parse(sessionStorage.getItem(key) ?? '{}') as Unfinished & { at: number };
        sessionStorage.removeItem(key);
        return Date.now() - left.at < LONGEST_JOURNEY ? left : undefined;
      });
      later((guide) => {
        guide.resume(inherited);
        inherited = undefined;
      });
    };
    takeOver();
    listen(window, 'pageshow', signal, ({ persisted }) => persisted && takeOver());
    listen(window, 'pagehide', signal, () => {
      const reactions = [inherited ?? [], ...this.#unseen].flat().flatMap(({ reactions }) => reactions);
      const left = { ...inherited, ...guide()?.unfinished(), reactions, at: Date.now() };
      this.#unseen.clear();
      if (reactions.length > 0 || left.tour || left.found)
        stored((key) => sessionStorage.setItem(key, JSON.stringify(left)));
    });
  }

  /** Gifts are given at once. The rest waits if the page is about to go. */
  readonly setOff = (reactions: Reaction[], event?: Event): void => {
    const batch = { reactions };
    const mayLeave = event?.type === 'click' || event?.type === 'submit';
    const leaving = mayLeave && leadsAway(event);
    if (mayLeave) this.#unseen.add(batch);
    this.#later((guide) => {
      batch.reactions = guide.admit(reactions);
      const show = () => {
        if (mayLeave && !this.#unseen.has(batch)) return;
        guide.show(batch.reactions);
        // Words bear repeating, but a signal would count twice.
        batch.reactions = batch.reactions.map(({ say, perform }) => ({ say, perform }));
        if (mayLeave) setTimeout(() => this.#unseen.delete(batch), TIME_TO_SEE);
      };
      if (leaving) setTimeout(() => setTimeout(show, event.defaultPrevented ? 0 : TIME_TO_LEAVE));
      else show();
    });
  };
}
