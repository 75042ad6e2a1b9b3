// What the studio has to tell the author about something that they just did.
import { Store } from './store';

export interface Notice {
  text: string;
  isRefusal?: boolean;
  /** News goes with the next edit. This, like a refusal, stays until it is dismissed or the next import begins. */
  lasts?: boolean;
  action?: { label: string; run: () => void };
}

export const notices = new Store<readonly Notice[]>([]);

export const dismiss = (notice: Notice): void =>
  notices.set(notices.value.filter((other) => other !== notice));

export const notify = (notice: Notice): void => notices.set([...notices.value, notice]);

/** For when the author has moved on. */
export function dismissNews(): void {
  const lasting = notices.value.filter(({ isRefusal, lasts }) => isRefusal ?? lasts);
  if (lasting.length < notices.value.length) notices.set(lasting);
}
