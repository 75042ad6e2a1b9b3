// What `say`, `goTo` and `tour` take.

/** An element, or a CSS selector. Of several matches, the first that is displayed counts. */
export type Target = Element | string;

/** A button in a bubble, or a link if it has `href`. */
export interface BubbleAction {
  /** What `say` resolves to. The label, if there is none. */
  id?: string;
  label: string;
  /** An http, https, mailto or relative address. */
  href?: string;
}

export interface SayOptions {
  actions?: readonly BubbleAction[];
  /** How long the bubble stays. One with actions otherwise stays until it is answered or closed. */
  seconds?: number;
}

export interface TourStep {
  /** Without one, the pet speaks from where it is. */
  target?: Target;
  text: string;
  /** The address on this site that the step is on, with its query and hash. */
  path?: string;
}

/** `done` only if the visitor pressed Done on the last step. */
export type TourEnd = 'done' | 'dismissed';
