// build/site is published alone, so everything that it links must be in it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violationsIn } from '../support/axe.mjs';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import { openLanding } from './landing.mjs';

const web = useBrowser();

/** Follows every link within the site. Returns the pages that it reached, and the links that lead nowhere. */
async function crawl() {
  const documents = new Map();
  const broken = [];
  const links = [new URL(origin)];
  for (const link of links) {
    if (!documents.has(link.pathname)) {
      const response = await fetch(link);
      const html = response.headers.get('content-type')?.includes('html') ? await response.text() : '';
      const parsed = new DOMParser().parseFromString(html, 'text/html');
      documents.set(link.pathname, response.ok && parsed);
      for (const element of parsed.querySelectorAll('a[href], img, link')) {
        const target = new URL(element.getAttribute('href') ?? element.getAttribute('src'), link);
        if (target.origin === origin) links.push(target);
      }
    }
    const page = documents.get(link.pathname);
    if (!page || (link.hash && !page.getElementById(link.hash.slice(1)))) broken.push(link.href);
  }
  return { reached: [...documents.keys()], broken };
}

test('each page of the manual is reached from the landing page, and no link is broken', async () => {
  const page = await web.open('');
  const { reached, broken } = await page.evaluate(crawl);
  assert.deepEqual(broken, []);
  const missing = readdirSync(inCheckout('docs'))
    .filter((name) => name.endsWith('.md'))
    .filter((name) => !reached.includes(`/manual/docs/${name.replace('.md', '.html')}`));
  assert.deepEqual(missing, []);
});

test('the script downloads, and the manual reads well on a phone', async () => {
  const { page } = await openLanding(web, { viewport: { width: 360, height: 720 } });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the script' }).first().click(),
  ]);
  assert.equal(download.suggestedFilename(), 'gardenling.js');
  assert.ok(readFileSync(await download.path()).equals(readFileSync(inCheckout('dist/gardenling.js'))));

  await page.getByRole('link', { name: 'Manual', exact: true }).first().click();
  await page.getByRole('main').getByRole('link', { name: 'Care', exact: true }).click();
  await page.getByRole('heading', { name: 'The caretaker' }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await violationsIn(page, 'html'), []);
});
