// What the studio has to tell the author about something that they just did.
import { Store } from './store';

export interface Notice {
  text: string;
  /** News goes with the next edit. A refusal stays until it is dismissed or the next import begins. */
  isRefusal?: boolean;
  action?: { label: string; run: () => void };
}

export const notices = new Store<readonly Notice[]>([]);

export const dismiss = (notice: Notice): void =>
  notices.set(notices.value.filter((other) => other !== notice));

export const notify = (notice: Notice): void => notices.set([...notices.value, notice]);

/** For when the author has moved on. */
export function dismissNews(): void {
  const refusals = notices.value.filter(({ isRefusal }) => isRefusal);
  if (refusals.length < notices.value.length) notices.set(refusals);
}
