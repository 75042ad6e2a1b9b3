// Room to read: the share of a visit for which a pet lies over text.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { serveSites } from '../sites/serve.mjs';
import { useBrowser } from '../support/harness.mjs';
import { LAPTOP, PAGES, PHONE, read } from './reading.mjs';

const web = useBrowser();
let sites;
before(async () => (sites = await serveSites()));
after(() => sites.close());

const FRIENDS = 'radish carrot corn onion pumpkin';
/** For the figures in the manual, run it with MINUTES=10. */
const MINUTES = Number(process.env.MINUTES ?? 4);

for (const [name, addressOf] of Object.entries(PAGES)) {
  for (const [size, screen] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    test(`on ${name} at ${size} size, the pet and five friends cover text for 5% of the time at most`, async (t) => {
      // The first visit's hello is over text wherever there is no room, and would weigh too much in a few minutes.
      const settings = { friends: FRIENDS, intro: MINUTES < 10 ? 'off' : 'on', dock: 'folded' };
      const { covered, out } = await read(web, addressOf(sites), screen, settings, MINUTES);
      t.diagnostic(`${name}, ${size}: covered ${covered.toFixed(1)}%, out ${out.toFixed(0)}%`);
      assert.ok(covered <= 5, `covered ${covered}%`);
      assert.ok(size === 'phone' || out >= 60, `out ${out}%`);
    });
  }
}

test('roam="anywhere" has them all over the text', async () => {
  const { covered } = await read(
    web,
    PAGES.bootstrap(sites),
    PHONE,
    { roam: 'anywhere', friends: FRIENDS },
    1,
  );
  assert.ok(covered > 50, `covered ${covered}%`);
});
