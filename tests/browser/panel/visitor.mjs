// What a visitor does with the panel, by the names that a screen reader would give.
import { openPanel } from '../support/pet.mjs';

export async function openAt(page, tab) {
  const panel = await openPanel(page);
  const visitor = {
    panel,
    turnTo: (name) => panel.getByRole('tab', { name }).click(),
    button: (name) => panel.getByRole('button', { name }),
    press: (name) => visitor.button(name).click(),
    /** Waits for the panel's answer. */
    hears: (text) => panel.getByRole('status').getByText(text).waitFor(),
    sees: (text) => panel.getByText(text).filter({ visible: true }).first().waitFor(),
    hasFocus: (locator) => locator.evaluate((element) => element.matches(':focus')),
  };
  if (tab) await visitor.turnTo(tab);
  return visitor;
}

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
