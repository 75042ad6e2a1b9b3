// Firefox, through Puppeteer and WebDriver BiDi.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';

export async function launchFirefox(viewport) {
  // Run by root, as in a container, it refuses a HOME that another user owns.
  const home = mkdtempSync(join(tmpdir(), 'gardenling-firefox-'));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    env: { ...process.env, HOME: home },
    defaultViewport: viewport,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url, { timeout: 0 }),
    reload: () => page.reload({ timeout: 0 }),
    run: (action, ...values) => page.evaluate(action, ...values),
    resize: (size) => page.setViewport(size),
    async press({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    release: () => page.mouse.up(),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close().finally(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 })),
  };
}
