// What the extension's tests share: sites on three origins, a pet that is a plain square, and ways to see and press.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, beforeEach } from 'node:test';
import { PNG } from 'pngjs';
import { eventually } from '../engines/eventually.mjs';
import { serveSites } from '../sites/serve.mjs';
import { centreOf } from '../support/pet.mjs';
import { inCheckout } from '../support/server.mjs';
import { GUEST, launch } from './browsers.mjs';

const PICTURES = inCheckout('test-results/extension');

export const MAGENTA = [255, 0, 255];
export const CYAN = [0, 255, 255];

export const STRICT = "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
export const PLAIN = `<!doctype html><meta charset="utf-8"><title>Ledger of secrets</title>
  <h1>Accounts</h1><p class="private">Confidential balance</p><input value="swordfish">`;

/** A square of one colour, with a clear margin. */
export function squareOf(colour, side = 24, margin = 0) {
  const picture = new PNG({ width: side + 2 * margin, height: side + 2 * margin });
  for (let y = margin; y < margin + side; y++)
    for (let x = margin; x < margin + side; x++)
      picture.data.set([...colour, 255], (y * picture.width + x) * 4);
  return PNG.sync.write(picture);
}

const addressOf = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

export const stand = (id, sprite) => ({ id, type: 'idle', sprite, duration: 600, next: id });

/** What the storage holds for a pet that has the sprites `idle`, in magenta, and `cyan`. By default a click turns it. */
export function squarePet(
  nodes = [
    { id: 'start', type: 'start', next: 'calm' },
    { id: 'on', type: 'on', event: 'click', next: 'turned' },
  ],
) {
  const sprite = (colour) => ({ image: addressOf(squareOf(colour)), eyes: [] });
  const file = {
    sprites: { idle: sprite(MAGENTA), cyan: sprite(CYAN) },
    nodes: [...nodes, stand('calm', 'idle'), stand('turned', 'cyan')],
  };
  return {
    'own-pet': { name: 'square.json', graph: addressOf(JSON.stringify(file)), skin: '', pictures: {} },
  };
}

export const saveWith = (choices) => ({
  pet: JSON.stringify({ version: 3, world: { pets: [{}] }, choices }),
});

/** From the first pixel of this colour on the screen to the last, if there is any. A scene's picture is kept to be looked at. */
export async function boxOf(page, colour, scene) {
  const file = Buffer.from(
    await page.screenshot({ captureBeyondViewport: false, optimizeForSpeed: page.isChromium }),
  );
  mkdirSync(PICTURES, { recursive: true });
  if (scene) writeFileSync(`${PICTURES}/${scene}.png`, file);
  const { data, width } = PNG.sync.read(file);
  const [pixels, [pixel]] = [data, [...colour, 255]].map(
    (bytes) => new Uint32Array(new Uint8Array(bytes).buffer),
  );
  const [first, last] = [pixels.indexOf(pixel), pixels.lastIndexOf(pixel)];
  if (first < 0) return undefined;
  const [x, y] = [first % width, Math.floor(first / width)];
  return { x, y, width: (last % width) - x + 1, height: Math.floor(last / width) - y + 1 };
}

export const sees = (page, colour, scene) =>
  eventually(`${colour} is seen on ${page.url()}`, () => boxOf(page, colour, scene));

export const guestsIn = (page) => page.evaluate((guest) => document.querySelectorAll(guest).length, GUEST);

export async function seesNoPet(page) {
  await eventually(`the pet has left ${page.url()}`, async () => (await guestsIn(page)) === 0);
  assert.equal(await boxOf(page, MAGENTA), undefined);
}

export async function clickAt(page, box) {
  const { x, y } = centreOf(box);
  await page.mouse.click(x, y);
}

/** Clicks the square pet. It may be falling, so a click can miss. */
export const turn = (page) =>
  eventually('the pet has turned', async () => {
    const box = await boxOf(page, MAGENTA);
    if (box) await clickAt(page, box);
    return boxOf(page, CYAN);
  });

/** Runs in the popup. It knows the panel only by its roles, and with `browse` tries each tab in turn. */
function focusControl(name, browse) {
  const roots = [
    document,
    ...[...document.querySelectorAll('*')].flatMap((element) => element.shadowRoot ?? []),
  ];
  const all = (selector) =>
    roots
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter((element) => element.checkVisibility());
  return [undefined, ...(browse ? all('[role=tab]') : [])].some((tab) => {
    tab?.click();
    const found = all('button, label, summary').find(
      (at) => (at.ariaLabel ?? at.textContent.trim()) === name,
    );
    const control = found?.control ?? found;
    control?.focus();
    return control && control.getRootNode().activeElement === control;
  });
}

export const focusOn = (popup, name, browse = true) =>
  eventually(`"${name}" is offered`, () => popup.evaluate(focusControl, name, browse));

/** By keyboard, since the pet may be passing over it. */
export async function press(popup, name, browse) {
  await focusOn(popup, name, browse);
  await popup.keyboard.press(' ');
}

/** Starts a browser and the sites for a file's tests. Each test begins with no tabs and an empty storage. */
export function useExtension(name) {
  const web = {
    servers: [],

    /** A new tab. `complaints` are its errors and warnings, also those of content scripts. */
    async open(url) {
      const page = await web.user.browser.newPage();
      page.complaints = [];
      page.isChromium = name === 'chromium';
      // Firefox counts its own request for an icon against the page's policy.
      const complain = (text) => text.includes('favicon.ico') || page.complaints.push(text);
      page.on('pageerror', (error) => complain(`${error}`));
      page.on('console', (message) => /error|warn/.test(message.type()) && complain(message.text()));
      await page.goto(url, { timeout: 0 });
      return page;
    },

    /** The popup in a tab, as it is for this page. */
    async popupFor(page) {
      const tabs = await web.user.inExtension(() => chrome.tabs.query({}));
      return web.user.openOwn(`popup.html?tab=${tabs.find(({ url }) => url === page.url()).id}`);
    },

    /** Gives the popup's first file input, or the panel's, these files by name. */
    async giveFiles(popup, files, selector = 'main input[type=file]') {
      const paths = Object.entries(files).map(([name, content]) => {
        writeFileSync(join(web.user.folder, name), content);
        return join(web.user.folder, name);
      });
      await (await eventually('a file can be chosen', () => popup.$(selector))).uploadFile(...paths);
    },
  };
  before(async () => {
    for (let count = 0; count < 3; count++) web.servers.push(await serveSites());
    const [first, second, third] = web.servers;
    for (const server of web.servers) server.serve('/gardenling.js', '');
    web.vitepress = `${first.origin}/vitepress/`;
    web.bootstrap = `${second.origin}/bootstrap/`;
    web.plain = second.serve('/plain.html', PLAIN);
    // Another site, and not only another origin, so that it has a process of its own.
    web.strict = third
      .serve('/private/strict.html', PLAIN, { 'content-security-policy': STRICT })
      .replace('127.0.0.1', 'localhost');
    web.user = await launch(name);
    await web.user.install();
  });
  beforeEach(() => web.user.startAfresh());
  after(async () => {
    await web.user?.close();
    for (const server of web.servers) server.close();
  });
  return web;
}
