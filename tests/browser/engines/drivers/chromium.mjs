// Chromium with a mouse, or as a phone, where the pointer is a finger.
import { launchChromium } from '../../support/harness.mjs';

/** With these it composites as a machine with a GPU does. */
export const GPU_COMPOSITING = ['--use-gl=angle', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

const driverOf = (browser, page) => ({
  visit: (url) => page.goto(url),
  reload: () => page.reload(),
  run: (action, ...values) => page.evaluate(`(${action})(...${JSON.stringify(values)})`),
  type: (text) => page.keyboard.type(text),
  screenshot: () => page.screenshot({ caret: 'initial' }),
  close: () => browser.close(),
});

export async function launchDesktop(viewport, args) {
  const browser = await launchChromium({ args, whole: true });
  const page = await browser.newPage({ viewport });
  return {
    ...driverOf(browser, page),
    resize: (size) => page.setViewportSize(size),
    async press({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    release: () => page.mouse.up(),
  };
}

export async function launchPhone(viewport) {
  // Without the switch, the ratio is only emulated, and boxes snap to CSS pixels as on no real phone.
  const browser = await launchChromium({ args: ['--force-device-scale-factor=3'], whole: true });
  const page = await browser.newPage({ viewport, deviceScaleFactor: 3, isMobile: true, hasTouch: true });
  // Playwright can only tap, so touches go through DevTools.
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    ...driverOf(browser, page),
    press: (point) => touch('touchStart', point),
    move: (point) => touch('touchMove', point),
    release: () => touch('touchEnd'),
  };
}
