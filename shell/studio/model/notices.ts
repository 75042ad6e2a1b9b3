// What the studio has to tell the author about something that they just did.
import { Store } from './store';

export interface Notice {
  text: string;
  /** A refusal stays until it is dismissed or the next import begins. */
  isRefusal?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 10_000;

export const notices = new Store<readonly Notice[]>([]);

export const dismiss = (notice: Notice): void =>
  notices.set(notices.value.filter((other) => other !== notice));

export function notify(notice: Notice): void {
  notices.set([...notices.value, notice]);
  if (!notice.isRefusal && !notice.action) setTimeout(() => dismiss(notice), SHOWN_MS);
}
