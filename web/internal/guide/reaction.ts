// What something on the page sets off. It is plain data, so that it can wait for the next page.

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

/** Milliseconds. What has been up for less than this when the page goes has not been seen. */
export const TIME_TO_SEE = 2000;
