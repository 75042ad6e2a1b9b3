import { petReady } from '../support/harness.mjs';

/** Opens the landing page and waits until its controls are wired. `pet` is the hero's. */
export async function openLanding(web, options) {
  const page = await web.visit('/', options);
  await petReady(page);
  await page.getByRole('button', { name: 'Start the quiz' }).waitFor();
  return { page, press: (name) => page.getByRole('button', { name, exact: true }).click() };
}
