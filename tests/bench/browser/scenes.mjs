// The pages whose running cost is measured. Each stays open and at rest, until it is told to play its scene again.
import { ARTICLE } from '../../browser/support/harness.mjs';
import { WALKER } from '../../browser/support/pet.mjs';
import { drawing } from '../../browser/pet-file/drawing.mjs';
import { BRAND } from './brand.mjs';

const LOOKS = ['radish', 'carrot', 'mushroom', 'pim'];
const STROLL = `<script type="application/json" id="stroll">${JSON.stringify(WALKER)}</script>`;

/** Paragraphs of five elements each, which follow the article's heading in one long row. */
const pageOf = (elements) =>
  ARTICLE.replace(
    '<form>',
    '<p>Words <b>with</b> some <i>marks</i> and <a href="#">a <u>link</u></a>.</p>'.repeat(elements / 5) +
      '<form>',
  );

// These run in the page, and each leaves a `scene` there.

function emptyFrames() {
  let frame;
  const play = () => void (frame = requestAnimationFrame(play));
  window.scene = { play, stop: () => cancelAnimationFrame(frame) };
}

/** The least that anything drawn from a timer can cost. */
function bareCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 96 });
  canvas.style = 'position: fixed; right: 0; bottom: 0; width: 320px; image-rendering: pixelated';
  document.body.append(canvas);
  const pixels = new ImageData(160, 96);
  let [shade, timer] = [0];
  const draw = () => canvas.getContext('2d').putImageData((pixels.data.fill((shade ^= 255)), pixels), 0, 0);
  window.scene = {
    play: () => void (timer = setInterval(draw, 1000 / 12)),
    stop: () => clearInterval(timer),
  };
}

/** Each pet is run forward to the first time that it keeps to `activity` for long enough, and plays from there. */
async function pets({ count = 1, options, activity, seconds, restless }) {
  const all = [];
  for (let seed = 1; seed <= count; seed++) {
    const pet = Gardenling.mount({
      seed,
      time: 'day',
      storage: 'none',
      outings: 'off',
      dock: 'open',
      intro: 'off',
      paused: true,
      ...options,
    });
    await pet.ready;
    if (options.graph) pet.moveTo((seed * innerWidth) / (count + 1), innerHeight);
    // A crowd has time to spread out, and then does as it likes.
    if (!activity) pet.advance(20);
    let save = pet.exportSave();
    for (
      let kept = 0;
      activity && kept <= seconds;
      kept = pet.state.activity === activity ? kept + 0.25 : 0
    ) {
      if (pet.state.tick > 4 * 3600 * 60) throw new Error(`The pet did not ${activity} for ${seconds} s`);
      pet.advance(0.25);
      if (kept === 0) save = pet.exportSave();
    }
    all.push({ pet, save });
  }
  let timer;
  window.scene = {
    play() {
      for (const { pet, save } of all) {
        pet.importSave(save);
        pet.paused = false;
      }
      // A page that changes is searched for ledges again.
      if (restless) timer = setInterval(() => (document.body.dataset.changed = Date.now()), 500);
    },
    stop() {
      clearInterval(timer);
      const strayed = all.some(({ pet }) => activity && pet.state.activity !== activity);
      for (const { pet } of all) pet.paused = true;
      if (strayed) throw new Error(`A pet did not ${activity} to the end`);
    },
  };
}

const inDock = { setUp: pets, activity: 'walk', options: { gifts: 'all' } };
const onPage = { setUp: pets, activity: 'walk', options: { garden: 'none', graph: '#stroll' } };

const acted = (side) => ({
  ...onPage,
  options: {
    garden: 'none',
    graph: JSON.stringify({ ...WALKER, sprites: { idle: { image: drawing(side) } } }),
  },
});

const withFriends = (count) => ({
  setUp: pets,
  options: { garden: 'none', friends: Array.from({ length: count }, (_, index) => LOOKS[index % 4]) },
});

const SCENES = {
  baseline: { setUp: emptyFrames },
  bare: { setUp: bareCanvas },
  dock: inDock,
  page: onPage,
  polite: { setUp: pets, options: { garden: 'none' }, elements: 5000 },
  house: { setUp: pets, options: { dock: 'folded', gifts: 'all' } },
  pixels: acted(24),
  painting: acted(512),
  asleep: { ...inDock, activity: 'sleep', options: {} },
  asleepAmongGifts: { ...inDock, activity: 'sleep' },
  docks: { ...inDock, count: 20 },
  crowd: { ...onPage, count: 20 },
  friends: withFriends(12),
  throng: withFriends(32),
  brand: { ...inDock, options: { gifts: 'all', home: '#home' }, markup: BRAND },
  small: { ...onPage, restless: true, elements: 5000 },
  large: { ...onPage, restless: true, elements: 50_000 },
};

/** Opens a scene that can play for this long. */
export async function openScene(web, name, seconds) {
  const { setUp, elements, markup = '', ...details } = SCENES[name];
  const script = setUp === pets ? web.tag({ manual: '' }) : '';
  const page = await web.open((elements ? pageOf(elements) : ARTICLE) + markup + STROLL + script);
  await page.evaluate(setUp, { ...details, seconds });
  return page;
}

/** Looks at each pet's canvas on every animation frame. Returns the changes a second, averaged over pets. */
export const changesPerSecond = (page, seconds) =>
  page.evaluate(async (seconds) => {
    const copy = new OffscreenCanvas(160, 96).getContext('2d', { willReadFrequently: true });
    const lookAt = (canvas) => {
      copy.reset();
      copy.drawImage(canvas, 0, 0);
      const pixels = new Int32Array(copy.getImageData(0, 0, 160, 96).data.buffer);
      const { x, y } = canvas.getBoundingClientRect();
      return [x, y, pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0)].join();
    };
    const watched = [...document.querySelectorAll('garden-pet-layer')].map(({ shadowRoot }) => {
      const canvas =
        shadowRoot.querySelector('[part~=pet] canvas') ?? shadowRoot.querySelector('[part~=garden] > canvas');
      return { canvas, look: lookAt(canvas), times: [] };
    });
    for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
      const time = await new Promise(requestAnimationFrame);
      for (const pet of watched) {
        const look = lookAt(pet.canvas);
        if (look !== pet.look) pet.times.push(time);
        pet.look = look;
      }
    }
    const rateOf = ({ times }) => (1000 * (times.length - 1)) / (times.at(-1) - times[0]) || 0;
    return watched.reduce((sum, pet) => sum + rateOf(pet), 0) / watched.length;
  }, seconds);
