// Chromium as a phone, where the pointer is a finger. Playwright can only tap, so touches go through DevTools.
import { launchChromium } from '../../support/harness.mjs';

export async function launchPhone(viewport) {
  // Without the switch, the ratio is only emulated, and boxes snap to CSS pixels as on no real phone.
  const browser = await launchChromium(['--force-device-scale-factor=3']);
  const page = await browser.newPage({ viewport, deviceScaleFactor: 3, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (action, ...values) => page.evaluate(`(${action})(...${JSON.stringify(values)})`),
    press: (point) => touch('touchStart', point),
    move: (point) => touch('touchMove', point),
    release: () => touch('touchEnd'),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ caret: 'initial' }),
    close: () => browser.close(),
  };
}
