// What an author does in the studio.
import { readFile } from 'node:fs/promises';
import { centreOf } from '../support/pet.mjs';

/** On the graph, unless `desk` is another's address. */
export async function openStudio(web, { desk = '#graph', ...options } = {}) {
  const page = await web.visit(`/studio/${desk}`, options);
  await button(page, 'Open…').waitFor();
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const card = (page, id) => page.locator(`[data-node="${id}"]`);
export const select = (page, id) => card(page, id).locator('.title').click();

const bytesOf = (content) =>
  Buffer.from(
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  );

/** `files` maps each name to bytes, text, or an object for JSON. */
export async function pick(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open…').click()]);
  const mimeType = 'application/octet-stream';
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: bytesOf(content) })),
  );
}

export function drop(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, bytesOf(content).toString('base64')]);
  return page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of encoded) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    }
    for (const type of ['dragenter', 'dragover', 'drop']) {
      document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    }
  }, encoded);
}

/** Drops files or folders from the disk, through the browser's own drag and drop. */
export async function dropPaths(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  }
}

/** Waits for a notice that matches. */
export const told = (page, text) => page.locator('.notice', { hasText: text }).waitFor();

export async function openPet(page, file) {
  await drop(page, { 'pet.json': file });
  await told(page, 'Opened pet.json');
  await button(page, 'Dismiss').click();
}

/** Takes an import as its dialog shows it. */
export const accept = (page) => button(page, 'Import').click();

export async function dragFrom(page, source, to) {
  await source.hover();
  const { x, y } = 'x' in to ? to : centreOf(await to.boundingBox());
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

export const dot = (page, id, exit = 'next') => card(page, id).locator(`[data-handleid="${exit}"]`);

/** Exports, and gives the file's name, its text and JSON, and the tag. */
export async function exported(page) {
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, /^Download .*json$/).click(),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  const tag = await field(page, 'The tag').inputValue();
  await button(page, 'Close').click();
  return { name: download.suggestedFilename(), text, file: JSON.parse(text), tag };
}

export const unplaced = (nodes) =>
  nodes.map((node) => Object.fromEntries(Object.entries(node).filter(([key]) => key !== 'position')));

export const exportedNodes = async (page) => unplaced((await exported(page)).file.nodes);

export const STROLLER = {
  nodes: [
    { id: 'start', type: 'start', next: 'stroll' },
    { id: 'stroll', type: 'walk', sprite: 'walk', next: 'end' },
    { id: 'end', type: 'end' },
  ],
};
