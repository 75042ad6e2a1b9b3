// What a visitor does with the panel, by the names that a screen reader would give.
import { eventually } from '../engines/eventually.mjs';
import { openPanel } from '../support/pet.mjs';

/** The tab that holds each section. */
const TABS = { Care: 'Today', Diary: 'Today', Gifts: 'Album', Birds: 'Friends', Market: 'Fair' };

export async function openAt(page, tab) {
  const panel = await openPanel(page);
  const visitor = {
    panel,
    turnTo: (name) => panel.getByRole('tab', { name: TABS[name] ?? name }).click(),
    /** Not the suggestion above it, which may have the same name. */
    button: (name) => panel.getByRole('button', { name }).and(panel.locator(':not(.wanted)')),
    press: (name) => visitor.button(name).click(),
    /** Waits for the panel's answer. */
    hears: (text) => panel.getByRole('status').getByText(text).waitFor(),
    sees: (text) => panel.getByText(text).filter({ visible: true }).first().waitFor(),
    hasFocus: (locator) => locator.evaluate((element) => element.matches(':focus')),
  };
  if (tab) await visitor.turnTo(tab);
  return visitor;
}

/** Waits until just these tabs have a dot. */
export const marks = (panel, ...names) =>
  eventually(`the tabs with news are [${names}]`, async () => {
    const marked = await panel.locator('[role=tab][aria-description="Has news"]').allTextContents();
    return marked.join() === names.join();
  });

/** Runs the pet forward until a record of this type has this action. */
export const runUntil = (page, type, action, stride = 20) =>
  page.evaluate(
    ([type, action, stride]) => {
      let seen = false;
      pet.addEventListener(`pet-${type}`, ({ detail }) => (seen ||= detail.action === action));
      for (let strides = 0; !seen; strides++) {
        if (strides > 100) throw new Error(`There was no ${action} record`);
        pet.advance(stride);
      }
    },
    [type, action, stride],
  );
