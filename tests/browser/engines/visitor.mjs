// A visitor in any browser. A driver has these members, and points are in viewport pixels:
//
//   visit(url), reload(), close()
//   run(action, ...values)   calls a function in the page, and awaits its result
//   press(point), move(point), release(), type(text)
//   resize(size)             unless it is a phone
//   screenshot()             the viewport as a PNG file
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { centreOf } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { eventually } from './eventually.mjs';

const PICTURES = inCheckout('test-results/engines');
/** Milliseconds of rest, after which letting go is no throw. */
const REST = 200;

/** Runs first in the page, since not every driver reports errors. `find` also looks in the pet's shadow roots. */
export function watchPage() {
  window.complaints = [];
  const complain = (text) => window.complaints.push(String(text));
  addEventListener('error', ({ message }) => complain(message));
  addEventListener('unhandledrejection', ({ reason }) => complain(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    // WebKit counts its own request for an icon.
    if (!blockedURI.endsWith('favicon.ico')) complain(`${violatedDirective} ${blockedURI}`);
  });
  console.warn = console.error = complain;
  window.find = (selector) =>
    [document, ...document.querySelectorAll('garden-pet, garden-pet-layer')]
      .map((root) => (root.shadowRoot ?? root).querySelector(selector))
      .find(Boolean);
}

/** The panel is filled a moment after it opens, which moves its tabs. */
async function keepsStill(selector) {
  const place = () => JSON.stringify(window.find(selector)?.getBoundingClientRect());
  const before = place();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return !!before && before === place() && !window.find('[aria-busy]');
}

export function visitorWith(driver, name) {
  const until = (what, action, ...values) => eventually(what, () => driver.run(action, ...values));

  async function petReady() {
    await until('there is a pet', () => !!window.Gardenling?.pet);
    await driver.run(() => (window.pet = Gardenling.pet).ready);
  }

  const visitor = {
    ...driver,
    until,
    state: () => driver.run(() => pet.state),
    complaints: () => driver.run(() => window.complaints),
    visit: (url) => driver.visit(url).then(petReady),
    reload: () => driver.reload().then(petReady),

    boxOf: (selector) =>
      until(
        `${selector} is shown`,
        (selector) => {
          const { x, y, width, height } = window.find(selector)?.getBoundingClientRect() ?? {};
          return width > 0 && { x, y, width, height };
        },
        selector,
      ),

    async click(selector) {
      await until(`${selector} keeps still`, keepsStill, selector);
      await driver.press(centreOf(await visitor.boxOf(selector)));
      await driver.release();
    },

    /** The pet holds still until it is in hand. */
    async dragPet(to) {
      await driver.run(() => (pet.paused = true));
      const from = centreOf((await visitor.state()).rect);
      await driver.press(from);
      await driver.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await driver.move(to);
      await until('the pet is held', () => pet.state.place === 'held');
      await driver.run(() => (pet.paused = false));
      await sleep(REST);
      await driver.release();
    },

    /** What is on the screen, which is also kept in test-results/engines to be looked at. */
    async look(scene) {
      await driver.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const file = await driver.screenshot();
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(`${PICTURES}/${scene}-${name}.png`, file);
      return PNG.sync.read(file);
    },
  };
  return visitor;
}
