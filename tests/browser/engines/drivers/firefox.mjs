// Firefox, through Puppeteer and WebDriver BiDi.
import puppeteer from 'puppeteer-core';

export async function launchFirefox(viewport) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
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
    close: () => browser.close(),
  };
}
