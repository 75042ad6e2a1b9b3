// What something on the page sets off. It is plain data, so that it can wait for the next page.
import type { TourState } from './tour';

export interface Reaction {
  /** As the markup has them: they may be no gifts. */
  gifts?: string[];
  say?: string;
  perform?: string;
  signal?: string;
  goto?: string;
  /** Begins the tour that the page has in its markup. */
  tour?: boolean;
  /** A pet file's node to go on from, by its place in the file. */
  node?: number;
  /** The name under which the save remembers that it has fired. */
  once?: string;
}

/** What one page leaves unfinished for the next. */
export interface Unfinished {
  reactions: Reaction[];
  /** Gifts whose toast was cut short. */
  found?: readonly string[];
  tour?: TourState;
}
