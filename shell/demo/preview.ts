// A small page that runs the tag which the form has written.
import { make } from '../../web/internal/base/dom';
import { find, whenInView } from './page';

/** Lets typing come to a pause, since each change loads the page again. */
const SETTLE_MS = 200;

const pageAround = (tag: string) => `<!doctype html>
<html lang="en"><title>Your page</title>
<meta name="color-scheme" content="light dark">
<style>
  body { margin: 0; font: 15px/1.4 system-ui, sans-serif }
  main { width: min(70%, 320px); margin: 56px 24px 0 }
  garden-pet[garden=inline] { display: block; width: min(100vw, 100vh * 16 / 9); margin: auto }
  garden-pet[style] { width: 100%; max-height: 100vh; margin-top: max(0px, 50vh - 144px) }
  body:has(garden-pet[garden=inline]) main { display: none }
</style>
<main><h2>Your page</h2><p>This is how your visitors will meet it.</p></main>
${tag}`;

/** Returns the function that gives it a tag. It loads nothing while it is out of sight. */
export function setUpPreview(): (tag: string) => void {
  const holder = find('#preview');
  let wanted = '';
  let shown = '';
  let isInView = false;
  let timer: number | undefined;

  function load(): void {
    if (!isInView || shown === wanted) return;
    shown = wanted;
    // A new frame, since each load of an old one would be a step for the Back button.
    holder.replaceChildren(make('iframe', { title: 'Your pet, live', srcdoc: pageAround(shown) }));
  }

  whenInView(holder, (inView) => {
    isInView = inView;
    load();
  });
  return (tag) => {
    wanted = tag;
    clearTimeout(timer);
    timer = window.setTimeout(load, SETTLE_MS);
  };
}
