// Tours that cross pages: each step is shown on its own, and on no other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageWith, petReady, useBrowser } from '../support/harness.mjs';
import { part } from '../support/pet.mjs';
import { assertStep, bubbleWith, press } from './shop.mjs';

const web = useBrowser();
const LOG = `<script>addEventListener('pet-tour', ({ detail }) => {
  sessionStorage.log = (sessionStorage.log ?? '') + \`\${detail.action}\${detail.index} \`;
})</script>`;
const serve = (path, body) =>
  web.site.serve(path, pageWith(LOG + body + web.tag({ intro: 'off', garden: 'none', earn: 'off' })));
const visit = async (path, body) => {
  const page = await web.visit(serve(path, body), { reducedMotion: 'reduce' });
  await petReady(page);
  return page;
};
const start = (page, steps) => page.evaluate((steps) => void pet.tour(steps), steps);
const logged = (page, log) =>
  page
    .waitForFunction((log) => sessionStorage.log === `${log} `, log)
    .catch(async () => assert.equal(await page.evaluate(() => sessionStorage.log), `${log} `));
const where = (page) => page.url().replace(web.site.origin, '');

test('a path has its query and its hash, and going there gives no gift', async () => {
  const page = await visit(
    '/list',
    `<a href="?page=2" data-pet-gift="kite">More</a><h1 style="margin-top: 200px">Page</h1>
    <style>#tab:not(:target) { display: none }</style><p id="tab">Tab</p>
    <script>document.querySelector('h1').append(location.search)</script>`,
  );
  await start(page, [
    { target: 'h1', text: 'First' },
    { target: 'h1', text: 'Second', path: '?page=2' },
    { target: '#tab', text: 'Third', path: '?page=2#tab' },
  ]);
  await press(page, 'Next');
  await assertStep(page, 'Second', 'h1');
  assert.equal(where(page), '/list?page=2');
  await page.keyboard.press('Enter');
  await assertStep(page, 'Third', '#tab');
  assert.equal(await page.evaluate(() => Gardenling.pet.owned.includes('kite')), false);
  await page.keyboard.press('ArrowLeft');
  await assertStep(page, 'Second', 'h1');
  await page.keyboard.press('ArrowLeft');
  await assertStep(page, 'First', 'h1');
  assert.equal(where(page), '/list');
});

test('a step whose page is missing or redirects is not shown anywhere else', async () => {
  const body = '<h1 style="margin-top: 200px">Home</h1>';
  web.site.serve('/bare-404', (_, response) =>
    response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>Lost</h1>'),
  );
  web.site.serve('/own-404', (_, response) =>
    response.writeHead(404, { 'content-type': 'text/html' }).end(pageWith(`${LOG}<h1>Oh</h1>${web.tag()}`)),
  );
  web.site.serve('/account', (_, response) => response.writeHead(302, { location: '/login' }).end());
  serve('/login', '<h1>Log in</h1>');
  const page = await visit('/home', body);
  await start(page, [
    { target: 'h1', text: 'Home' },
    { target: 'h1', text: 'Missing', path: '/bare-404' },
    { target: 'h1', text: 'Also there' },
    { target: 'h1', text: 'Account', path: '/account' },
    { target: 'h1', text: 'Gone', path: '/own-404' },
  ]);
  await press(page, 'Next');
  await page.waitForURL(/bare-404/);
  await page.goBack();
  await assertStep(page, 'Home', 'h1');
  await press(page, 'Next');
  await logged(page, 'step0 step0 skip1 skip2 skip3 skip4 dismissed4');
});

test('steps in markup cross pages, outlast a reload, and keep the focus', async () => {
  serve(
    '/till',
    `${'<a href="#">Link</a>'.repeat(5)}<p id="sum" data-pet-step="2" data-pet-say="Pay here">9</p>`,
  );
  serve('/elsewhere', '<p data-pet-step="1" data-pet-say="Another tour">Other</p>');
  const page = await visit(
    '/aisle',
    `<i data-pet-tour data-pet-on="load" data-pet-once></i><a href="/elsewhere">Leave</a>
    <p id="tins" data-pet-step="1" data-pet-say='Our "tins"'>Tins</p>
    <template data-pet-step="2" data-pet-path="/till"></template>
    <p id="bye" data-pet-step="3" data-pet-say="Bye">Door</p>`,
  );
  await assertStep(page, 'Our "tins"', '#tins');
  assert.equal(await page.locator('[part=bubble-action]:focus').count(), 0);
  await press(page, 'Next');
  await assertStep(page, 'Pay here', '#sum');
  assert.equal(await part(page, 'tour-count').textContent(), '2 of 3');
  await page.reload();
  await assertStep(page, 'Pay here', '#sum');
  await page.keyboard.press('Enter');
  await assertStep(page, 'Bye', '#bye');
  await page.keyboard.press('ArrowLeft');
  await assertStep(page, 'Pay here', '#sum');
  await page.keyboard.press('ArrowLeft');
  await assertStep(page, 'Our "tins"', '#tins');
  await page.getByText('Leave').click();
  await logged(page, 'step0 step1 step1 step2 step1 step0 dismissed0');
});

test('with a router that draws late, a step waits for its own page, and follows the visitor back', async () => {
  const page = await visit(
    '/app',
    `<nav><a id="menu" href="/app/orders">Orders</a> <a href="/app/help">Help</a></nav><main></main>
    <script>
      const draw = () => (document.querySelector('main').innerHTML = \`<h1>\${location.pathname}</h1>\`);
      addEventListener('click', (event) => {
        if (!event.target.href) return;
        event.preventDefault();
        history.pushState(null, '', event.target.href);
        setTimeout(draw, 100);
      });
      addEventListener('popstate', draw);
      addEventListener('pet-tour', () => (window.heading = document.querySelector('h1').textContent));
      draw();
    </script>`,
  );
  await start(page, [
    { target: 'h1', text: 'Start' },
    { target: 'h1', text: 'Your orders', path: '/app/orders' },
  ]);
  await press(page, 'Next');
  await bubbleWith(page, 'Your orders');
  assert.equal(await page.evaluate(() => window.heading), '/app/orders');
  await page.goBack();
  await assertStep(page, 'Start', 'h1');
  await page.getByText('Help').click();
  await logged(page, 'step0 step1 step0 dismissed0');

  await start(page, [
    { target: '#menu', text: 'Click this' },
    { target: 'h1', text: 'And here' },
  ]);
  await bubbleWith(page, 'Click this');
  await page.click('#menu');
  await page.getByText('/app/orders').waitFor();
  await press(page, 'Next');
  await assertStep(page, 'And here', 'h1');
});
