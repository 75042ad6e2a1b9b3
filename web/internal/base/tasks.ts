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

export const whenParsed = () =>
  new Promise<unknown>((resolve) => {
    if (document.readyState !== 'loading') resolve(null);
    else document.addEventListener('readystatechange', resolve, { once: true });
  });
