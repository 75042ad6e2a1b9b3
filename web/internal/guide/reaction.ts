// What the page asks of the pet, and what one page leaves for the next. All but elements can be stored.
import type { TourStep } from '../../public/guide';

/** Milliseconds. What has been up for less than this has not been seen. */
export const TIME_TO_SEE = 2000;
/** Milliseconds after which an answer no longer belongs to what the visitor did. */
export const LONGEST_WAIT = 60_000;

/** Marks the click with which a tour goes to another page. The visitor did not ask for what that link gives. */
export const TOURS_CLICK = Symbol.for('gardenling.tour');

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
  /** The name of its one turn. */
  once?: string;
  /** The word of `data-pet-on` that fired it. */
  on?: string;
  /** Where it happened. */
  source?: Element;
  /** Of an event that came before the pet file did, whose nodes may have been waiting for it. */
  eventPath?: EventTarget[];
}

export interface Step extends TourStep {
  /** The address at which it was last looked for. */
  address?: string;
  /** What its target read there, by which the same thing is known on another page. */
  caption?: string;
  /** It comes from markup on another page, whose element has its words. */
  remote?: boolean;
  /** Its target is not waited for a second time. */
  missed?: boolean;
  /** The way to its page ended somewhere else. */
  unreachable?: boolean;
}

export interface TourState {
  /** Empty until those of a tour in markup have been read. */
  steps: Step[];
  index: number;
  /** 1, or -1 after Back. */
  direction: number;
  takesFocus: boolean;
  /** The name of its one turn, which its first step spends. */
  once?: string;
  /** The index of the step that was shown last. */
  shown?: number;
  /** The tour itself has asked for another page. */
  leaving?: boolean;
}

/** What the engine has under way when its page goes. */
export interface Unfinished {
  /** Gifts whose toast was not seen. */
  found?: readonly string[];
  tour?: TourState;
}
