// The core's units of time.

export const TICKS_PER_SECOND = 60;
/** Built-in animation changes only on every fifth tick. */
export const BEAT = 5;

export const millisecondsIn = (ticks: number) => (ticks * 1000) / TICKS_PER_SECOND;
