// `submit` means accepted: forms against a server that accepts, refuses, redirects and stalls, in each engine.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { launchDesktop } from '../engines/drivers/chromium.mjs';
import { launchFirefox } from '../engines/drivers/firefox.mjs';
import { launchWebKit } from '../engines/drivers/webkit.mjs';
import { eventually } from '../engines/eventually.mjs';
import { visitorWith, watchPage } from '../engines/visitor.mjs';
import { pageWith } from '../support/harness.mjs';
import { startServer } from '../support/server.mjs';

const ENGINES = { chromium: launchDesktop, firefox: launchFirefox, webkit: launchWebKit };

const THANKS = 'data-pet-on="submit" data-pet-say="Thank you!" data-pet-gift="kite"';
const FIELD = '<input name="mail" value="a@example.org" aria-label="Mail">';
const TAG = `<script>(${watchPage})()</script>
  <script src="/gardenling.js" defer data-intro="off" data-earn="off" data-garden="none"></script>`;

const formTo = (action, { method = 'post', inside = FIELD, more = '' } = {}) =>
  `<form action="${action}" method="${method}" ${THANKS} ${more}>${inside}<button id="send">Send</button></form>`;

function serveAnswers(site) {
  const answer = (status, body) => (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(pageWith(body));
  const thanks = answer(200, `<h1>Done</h1>${TAG}`);
  site.serve('/accepts', thanks);
  site.serve('/redirects', (_, response) => response.writeHead(303, { location: '/accepts' }).end());
  site.serve(
    '/blank-again',
    answer(200, formTo('/accepts', { inside: '<input name="mail" required>' }) + TAG),
  );
  site.serve(
    '/422',
    answer(422, formTo('/accepts', { inside: FIELD.replace('>', ' aria-invalid="true">') }) + TAG),
  );
  site.serve('/422-unmarked', answer(422, `<p>Try another address.</p>${formTo('/accepts')}${TAG}`));
  site.serve('/200-marked', answer(200, `<ul class="errorlist"><li>Taken</ul>${formTo('/accepts')}${TAG}`));
  site.serve('/500', answer(500, `<h1>Internal Server Error</h1>${TAG}`));
  site.serve('/500-bare', answer(500, '<a id="home" href="/accepts">Home</a>'));
  site.serve('/stalls', (...both) => setTimeout(thanks, 2000, ...both));
}

/** Each is what a script does with a submit that it has taken over, and whether that shows success. */
const TAKEN_OVER = {
  'does nothing': ['', false],
  'marks the field': ['form.mail.value = ""; form.mail.setAttribute("aria-invalid", true)', false],
  'draws the form again with an error': [
    'form.outerHTML = `<form><input name=mail><p class=form-error>No</p></form>`',
    false,
  ],
  'keeps its anchor in step': ['history.replaceState(null, "", "#part-2")', false],
  'resets it': ['form.reset()', true],
  'empties it': ['form.mail.value = ""', true],
  'removes it': ['form.remove()', true],
  'hides it': ['form.parentNode.style.display = "none"', true],
  'changes the route': ['history.pushState(null, "", "?sent")', true],
};

for (const [name, launch] of Object.entries(ENGINES)) {
  describe(name, () => {
    let visitor, site;
    let pages = 0;
    before(async () => {
      visitor = visitorWith(await launch({ width: 800, height: 600 }), name);
      site = await startServer({ '/': 'dist' });
      serveAnswers(site);
    });
    after(async () => {
      site?.close();
      await visitor?.close();
    });

    const open = async (body) => {
      await visitor.visit(site.serve(`/form-${++pages}`, pageWith(body + TAG)));
      await forget();
    };
    const forget = () => visitor.run(() => void (Gardenling.pet.lock('kite'), Gardenling.pet.say('')));
    const outcome = () =>
      visitor.run(() => [
        window.find('[part~=bubble]')?.textContent ?? '',
        Gardenling.pet.owned.includes('kite'),
      ]);
    const arrivesAt = (path) =>
      eventually(`${path} has a pet`, () =>
        visitor
          .run((path) => location.pathname === path && !window.isOld && !!window.Gardenling?.pet?.state, path)
          .catch(() => false),
      );
    const assertOutcome = async (accepted, what) =>
      assert.deepEqual(await outcome(), accepted ? ['Thank you!', true] : ['', false], what);
    /** Lets the pet have two looks at the form. Timers keep their order, however slow the machine. */
    const afterLooks = () =>
      visitor.run(async () => {
        for (let looks = 0; looks < 3; looks++) await new Promise((done) => setTimeout(done, 150));
      });

    test('a form that navigates is answered by the page that follows', async () => {
      await open('');
      for (const [action, accepted, lands = action] of [
        ['/accepts', true],
        ['/redirects', true, '/accepts'],
        ['/blank-again', true],
        ['/422', false],
        ['/422-unmarked', false],
        ['/200-marked', false],
        ['/500', false],
      ]) {
        // The page that answered one form takes the next, which halves the pages to load.
        await forget();
        await visitor.run((html) => {
          document.forms[0]?.remove();
          document.body.insertAdjacentHTML('afterbegin', html);
          window.isOld = true;
        }, formTo(action));
        await visitor.click('#send');
        await arrivesAt(lands);
        await assertOutcome(accepted, action);
      }
    });

    test('an error page with no pet is not made up for by the page after it', async () => {
      await open(formTo('/500-bare'));
      await visitor.click('#send');
      await eventually('the error page is up', () => visitor.run(() => !!window.home).catch(() => false));
      await visitor.run(() => void setTimeout(() => window.home.click(), 100));
      await arrivesAt('/accepts');
      await assertOutcome(false);
    });

    test('a server that stalls is thanked for after its answer, and not before', async () => {
      await open(formTo('/stalls', { more: 'onsubmit="this.hidden = true"' }));
      // Drivers wait for a navigation, so the page itself notes what it has shown by the time it goes.
      await visitor.run(() =>
        addEventListener('pagehide', () => {
          sessionStorage.early = !!window.find('[part~=bubble]') || pet.owned.includes('kite');
        }),
      );
      await visitor.click('#send');
      await arrivesAt('/stalls');
      assert.equal(await visitor.run(() => sessionStorage.early), 'false');
      await assertOutcome(true);
    });

    test('a form that a script takes over is answered when the page shows success', async () => {
      await open('<main></main>');
      for (const [what, [code, accepted]] of Object.entries(TAKEN_OVER)) {
        await visitor.run(
          (html, code) => {
            document.querySelector('main').innerHTML = `<div>${html}</div>`;
            const [form] = document.forms;
            form.onsubmit = (event) => {
              event.preventDefault();
              window.answered = fetch('/accepts').then(() =>
                document.head.append(
                  Object.assign(document.createElement('script'), {
                    text: `{ const [form] = document.forms; ${code} }`,
                  }),
                ),
              );
            };
          },
          formTo('/accepts'),
          code,
        );
        await visitor.click('#send');
        await visitor.until('it was sent', () => !!window.answered);
        await visitor.run(() => window.answered.then(() => void (window.answered = undefined)));
        await afterLooks();
        await assertOutcome(accepted, `a script that ${what}`);
        // An abandoned form must not be thanked for when the next one takes its place.
        await visitor.run(() =>
          document.querySelector('main').insertAdjacentHTML('afterbegin', '<button id="away">x</button>'),
        );
        await visitor.click('#away');
        await forget();
      }
    });

    test('a script that sends the form later is answered by the page that follows', async () => {
      await open(
        formTo('/accepts', { more: 'onsubmit="setTimeout(() => this.submit(), 200); return false"' }),
      );
      await visitor.click('#send');
      await arrivesAt('/accepts');
      await assertOutcome(true);
    });

    test('a visitor who backs out is not thanked', async () => {
      await open(`<dialog><form method="dialog" ${THANKS}>${FIELD}
          <button id="cancel">Abbrechen</button><button id="ok" value="ok">OK</button></form></dialog>
        <section>${formTo('/accepts', { more: 'onsubmit="return confirm()"' })}</section>
        <button id="close" onclick="document.querySelector('section').remove()">Close</button>
        <script>confirm = () => false</script>`);
      await visitor.click('#send');
      await visitor.click('#close');
      await afterLooks();
      await assertOutcome(false, 'a confirm that was cancelled');
      for (const [button, accepted] of [
        ['#cancel', false],
        ['#ok', true],
      ]) {
        await visitor.run(() => document.querySelector('dialog').showModal());
        await visitor.click(button);
        await afterLooks();
        if (accepted) await visitor.boxOf('[part~=bubble]');
        await assertOutcome(accepted, button);
      }
    });

    test('invalid answers an attempt, is seen in a modal, and goes when the field is mended', async () => {
      await open(`<dialog style="width: 90vw; height: 80vh"><form data-pet-on="invalid" data-pet-say="Not quite">
        <input type="email" required aria-label="Mail" oninput="this.checkValidity()" style="margin-top: 200px">
        <button id="send">Send</button></form></dialog>`);
      await visitor.run(() => document.querySelector('dialog').showModal());
      await visitor.click('input');
      await visitor.type('ab');
      await afterLooks();
      assert.deepEqual(await outcome(), ['', false], 'a live check');
      await visitor.click('#send');
      await visitor.until('the bubble is on top', () => {
        const bubble = window.find('[part~=bubble]');
        if (!bubble) return false;
        const { x, y, width, height } = bubble.getBoundingClientRect();
        bubble.style.pointerEvents = 'auto';
        return document.elementFromPoint(x + width / 2, y + height / 2)?.localName === 'garden-pet-layer';
      });
      await visitor.look('invalid');
      // Left to fade by itself, it would pass the next check too.
      await visitor.run(() => window.find('[part~=bubble]').getAnimations()[0].cancel());
      await visitor.type('@c');
      await visitor.until('the bubble has gone', () => !window.find('[part~=bubble]'));
      assert.equal(await visitor.run(() => document.querySelectorAll('dialog garden-pet-layer').length), 0);
      assert.deepEqual(await visitor.complaints(), []);
    });

    test('a tour goes from a popover into a modal form, and on to the page that accepts it', async () => {
      await open(`<div popover="manual" id="menu"><p data-pet-step="1" data-pet-say="One" style="margin: 150px">Menu</p></div>
        <dialog data-pet-step="2" data-pet-say="Two">${formTo('/accepts')}</dialog>
        <button id="tour" popovertarget="menu" data-pet-tour>Tour</button>
        <script>addEventListener('pet-tour', ({ detail }) => (window.step = detail.index))</script>`);
      await visitor.click('#tour');
      await visitor.until('the first step is up', () => window.step === 0);
      await visitor.run(() => document.querySelector('dialog').showModal());
      await visitor.until(
        'the bubble is in the modal',
        () => !!document.querySelector('dialog garden-pet-layer'),
      );
      await visitor.until('the pet has made way, which moves the bubble', () => !!window.find('.yielding'));
      await visitor.look('tour-covered');
      await visitor.click('[data-id=next]');
      await visitor.until('the second step is up', () => window.step === 1);
      await visitor.look('tour');
      assert.deepEqual(await visitor.complaints(), []);
      await visitor.run(() => void setTimeout(() => document.forms[0].requestSubmit(), 50));
      await arrivesAt('/accepts');
      await visitor.boxOf('[part~=bubble]');
      await assertOutcome(true);
    });
  });
}
