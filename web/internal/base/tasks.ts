// Ways to wait.

export const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

/** It uses no timer, since a hidden tab slows timers down. */
export const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/** Milliseconds that work in slices may hold up the page at a time. */
const SLICE = 5;

/** Runs a generator to its end, and lets the page go on at a `yield` whenever a slice of time is used up. */
export async function inSlices<Result>(work: Iterator<unknown, Result>): Promise<Result> {
  for (let since = -Infinity; ;) {
    if (performance.now() - since >= SLICE) {
      await nextTask();
      since = performance.now();
    }
    const step = work.next();
    if (step.done) return step.value;
  }
}

export const whenParsed = () =>
  new Promise<unknown>((resolve) => {
    if (document.readyState !== 'loading') resolve(null);
    else document.addEventListener('readystatechange', resolve, { once: true });
  });

/** A page that the browser has prepared ahead may never be visited. */
export const whenShown = () =>
  new Promise<unknown>((resolve) => {
    if (!(document as { prerendering?: boolean }).prerendering) resolve(null);
    else document.addEventListener('prerenderingchange', resolve, { once: true });
  });

/** Milliseconds after parsing. One stalled picture or advert must not keep the pet away. */
const LONGEST_LOAD = 3000;

export async function whenLoaded(): Promise<void> {
  await whenParsed();
  if (document.readyState === 'complete') return;
  let timer;
  await new Promise((resolve) => {
    timer = setTimeout(resolve, LONGEST_LOAD);
    document.addEventListener('readystatechange', resolve, { once: true });
  });
  clearTimeout(timer);
}
