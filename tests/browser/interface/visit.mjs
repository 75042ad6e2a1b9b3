// Puts the built script through everything that it does, and notes each name that shows.
import { openPanel, part } from '../support/pet.mjs';

const EMITTER = {
  nodes: [
    { id: 'start', type: 'start', next: 'emit' },
    { id: 'emit', type: 'emit', name: 'hello', next: 'stand' },
    { id: 'stand', type: 'idle', sprite: 'idle', duration: 3600, next: 'start' },
  ],
};

function listen(types) {
  window.heard = [];
  for (const type of types)
    document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
}

function liveAnHour() {
  pet.unlock('telescope');
  const chick = pet.birds.spawn({ stage: 'chick' });
  const adult = pet.birds.spawn({ stage: 'adult' });
  pet.birds.grow(chick);
  pet.birds.setLeader(chick, 'pointer');
  pet.birds.poke(adult);
  pet.buy('seeds');
  pet.birds.feed(chick, 'seeds');
  pet.fair.play();
  pet.advance(60);
  pet.buy('popcorn');
  pet.fair.invite();
  pet.advance(10);
  pet.fair.give('popcorn');
  pet.advance(3600);
}

function readNames() {
  const namesOf = (object, base) =>
    object === base
      ? []
      : [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object), base)];
  const membersOf = (object, base = Object.prototype) =>
    namesOf(object, base).filter((name) => !/^constructor$|Callback$/.test(name));
  const within = (prefix, object) => membersOf(object).map((name) => `${prefix}.${name}`);
  pet.birds.spawn();
  const { state } = pet;
  return {
    attribute: pet.constructor.observedAttributes,
    global: [...membersOf(Gardenling), ...within('gifts', Gardenling.gifts[0])],
    gift: Gardenling.gifts.map(({ id }) => id),
    member: [
      ...membersOf(pet, HTMLElement.prototype),
      ...within('birds', pet.birds),
      ...within('fair', pet.fair),
    ],
    state: [...membersOf(state), ...within('rect', state.rect), ...within('birds', state.birds[0])],
  };
}

/** The names by their kind, and every event heard as `{type, detail}`. */
export async function visit(web, eventTypes) {
  const init = `(${listen})(${JSON.stringify(eventTypes)})`;
  const page = await web.openPet({ garden: 'dock', outings: 'off', paused: '' }, { init });
  const parts = [];
  const noteParts = async () =>
    parts.push(...(await page.locator('[part]').evaluateAll((all) => all.flatMap(({ part }) => [...part]))));

  await page.evaluate(liveAnHour);
  const names = await page.evaluate(readNames);
  await noteParts();
  await openPanel(page);
  for (const tab of await part(page, 'panel-tab').all()) {
    await tab.click();
    await noteParts();
  }
  await page.evaluate(async (graph) => {
    await pet.loadGraph(graph);
    pet.advance(2);
    pet.say('Hello');
    void pet.tour([{ target: 'h1', text: 'A heading' }]);
    pet.graph = '#nothing';
  }, EMITTER);
  await part(page, 'pet').waitFor();
  await page.waitForFunction(() =>
    ['pet-error', 'pet-save'].every((wanted) => window.heard.some(({ type }) => type === wanted)),
  );
  await noteParts();
  const events = await page.evaluate(() =>
    window.heard.map(({ type, detail }) => ({
      type,
      detail: detail instanceof Error ? { ...detail, message: detail.message } : { ...detail },
    })),
  );
  await page.evaluate(() => void ((pet.style.width = '240px'), (pet.garden = 'inline')));
  await part(page, 'feed-button').waitFor();
  await noteParts();
  return { names: { ...names, part: parts }, events };
}
