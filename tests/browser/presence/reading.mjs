// Pages to read, and a reader who notes what lies over their words.
import { petReady } from '../support/harness.mjs';
import { pass } from '../support/pet.mjs';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

const SENTENCES = [
  'Clay is wedged for ten minutes before it goes near the wheel.',
  'A wall that is thicker at the foot dries unevenly, and cracks where it meets the base.',
  'We <a href="#kiln">fire twice</a>, first low and then high.',
  'Glaze looks like grey mud until it comes out of the kiln, so every bucket has a <em>test tile</em> tied to it.',
  'Seconds are sold at the gate on Saturdays.',
];
const paragraph = (n) => `<p>${[0, 1, 2, 3].map((at) => SENTENCES[(n + at) % 5]).join(' ')}</p>`;
const section = (n) =>
  `<h2 class="mt-5">Week ${n + 1} in the shed</h2>${paragraph(n)}${paragraph(n + 2)}${paragraph(n + 4)}` +
  (n % 3 ? '' : '<div class="card card-body my-5">Bring an apron, and take your rings off.</div>');
const ESSAY = Array.from({ length: 12 }, (_, n) => section(n)).join('');
const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
  <script src="/gardenling.js" defer></script>`;

/** Each has the bare tag. Takes the server of sites/serve.mjs, and gives an address. */
export const PAGES = {
  vitepress: (sites) => `${sites.origin}/vitepress/handbook.html`,
  bootstrap: (sites) =>
    sites.serve(
      '/blog',
      `${HEAD}<link rel="stylesheet" href="/modules/bootstrap/dist/css/bootstrap.min.css">
      <nav class="navbar sticky-top bg-body-tertiary"><div class="container"><a class="navbar-brand" href="#">Pot Shop</a></div></nav>
      <main class="container" style="max-width: 924px">${ESSAY}</main>`,
    ),
  'a scrolling div': (sites) =>
    sites.serve(
      '/app',
      `${HEAD}<body style="margin: 0; height: 100vh; display: flex; flex-direction: column; font: 17px/1.6 sans-serif">
      <header style="padding: 12px 16px; background: #223; color: #fff">Notes</header>
      <div id="scroller" style="flex: 1; overflow: auto"><main style="max-width: 900px; margin: auto; padding: 0 16px">${ESSAY}</main></div>`,
    ),
};

/** Runs in the page. Four times a second it compares every pet that is out with the lines of text that can be seen. */
function watchText() {
  const looks = (window.looks = { all: 0, covered: 0, out: 0 });
  let lines = [];
  window.scrollOn = () => {
    const scroller = document.querySelector('#scroller') ?? document.scrollingElement;
    const atEnd = scroller.scrollTop + scroller.clientHeight > scroller.scrollHeight - 2;
    scroller.scrollBy({ top: atEnd ? -1e6 : 0.6 * innerHeight, behavior: 'instant' });
    lines = [];
    for (const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); texts.nextNode();) {
      const { data, parentElement } = texts.currentNode;
      if (!data.trim() || !parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const clip = parentElement.closest('pre')?.getBoundingClientRect().right ?? innerWidth;
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // The letters themselves begin a little below the top of their box.
        lines.push({ left, right: Math.min(right, clip), top: top + height / 5, bottom });
      }
    }
  };
  const isOver = ({ x, y, width, height }) =>
    lines.some((line) => x < line.right && x + width > line.left && y < line.bottom && y + height > line.top);
  setInterval(() => {
    const { state } = pet;
    const out = [state, ...state.friends].filter(({ place }) => place !== 'garden');
    looks.all++;
    looks.out += out[0] === state;
    looks.covered += out.some(({ rect }) => isOver(rect));
  }, 250);
}

/** Reads on from a first visit, with a scroll every 12 s. Gives the shares of the time, in percent. */
export async function read(web, url, screen, settings, minutes) {
  const page = await web.visit(url, { ...screen, clock: true });
  await petReady(page);
  await page.evaluate((settings) => Object.assign(pet, settings), settings);
  await page.evaluate(watchText);
  for (let scrolls = 0; scrolls < minutes * 5; scrolls++) {
    await page.evaluate(
      () =>
        new Promise(
          (heard) => (addEventListener('scroll', heard, { capture: true, once: true }), window.scrollOn()),
        ),
    );
    await pass(page, 12);
  }
  const { all, covered, out } = await page.evaluate(() => window.looks);
  return { page, covered: (100 * covered) / all, out: (100 * out) / all };
}
