// A canvas can hold its picture and yet be blank on the screen, and that differs with how Chromium composites.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe } from 'node:test';
import { GPU_COMPOSITING, launchDesktop } from './drivers/chromium.mjs';
import { testMotion } from './motion.mjs';
import { testRealSites } from './real-sites.mjs';
import { visitorWith } from './visitor.mjs';

for (const [name, args] of Object.entries({ software: [], gpu: GPU_COMPOSITING })) {
  describe(`with ${name} compositing`, () => {
    let visitor;
    before(
      async () => (visitor = visitorWith(await launchDesktop({ width: 1280, height: 720 }, args), name)),
    );
    afterEach(async () => assert.deepEqual(await visitor.complaints(), []));
    after(() => visitor?.close());
    testRealSites(name, () => visitor);
    testMotion(() => visitor);
  });
}
