// What the pictures show. A moment begins `offset` seconds after the first record, from `hour` on, that has the
// fields of `record`, and lasts `seconds` or else as long as that state. `run` replaces `--gifts all`.

const atNight = ['--gifts', 'all', '--time', 'night'];

const using = (gift) => ({ record: { state: 'use-gift', gift }, offset: 0.5, seconds: 3 });
const doing = (state, gift) => ({ record: { state, gift } });
const resting = (state, gift) => ({ ...doing(state, gift), offset: 0.5, seconds: 4 });
const emote = (context) => ({ record: { state: 'think', ticks: 240, ...context } });
const caught = {
  record: { state: 'think', before: { state: 'get-food', node: 'out-lake' } },
  offset: -6,
  seconds: 6,
};

/**
 * The README's picture, scene by scene. `closeUp` is the top left corner of a quarter of the garden, which then fills
 * the picture. A chick has hatched within minutes, and a second one by the fifth hour.
 */
export const tour = [
  { ...using('jump-rope'), hour: 4, seconds: 3 },
  { ...caught, hour: 0.1, offset: -4, seconds: 6, closeUp: { x: 16, y: 108 } },
  { ...doing('prep-food', 'stove'), offset: 1, seconds: 2.5, closeUp: { x: 168, y: 78 } },
  { ...using('guitar'), offset: 2, seconds: 2.5, closeUp: { x: 192, y: 40 } },
  { ...using('easel'), hour: 4, offset: 2, seconds: 2.5, closeUp: { x: 0, y: 100 } },
  { record: { before: { state: 'telescope' } }, run: atNight, hour: 4, offset: -4, seconds: 4 },
  { ...resting('sleep', 'bed'), run: atNight, hour: 4, seconds: 3, closeUp: { x: 176, y: 0 } },
];

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const LOOK_IN = { spring: 'radish', summer: 'carrot', autumn: 'mushroom', winter: 'pim' };
const enjoying = (...run) => ({ record: { state: 'seasonal' }, run: ['--gifts', 'all', ...run] });
const inSeason = (season) => enjoying('--season', season, '--look', LOOK_IN[season]);

export const views = {
  ...Object.fromEntries(SEASONS.map((season) => [season, { ...inSeason(season), offset: 4, seconds: 0 }])),
  day: { ...using('easel'), hour: 4, seconds: 0 },
  night: { ...resting('sleep', 'bed'), run: atNight, hour: 4, seconds: 0 },
  starter: { ...using('guitar'), run: [], seconds: 0 },
};

export const activities = {
  Food: {
    Fishing: caught,
    Harvesting: doing('get-food', 'veggie-patch'),
    'Raiding the fridge': doing('get-food', 'refrigerator'),
    Cooking: { ...doing('prep-food', 'stove'), seconds: 4 },
    Blending: doing('prep-food', 'blender'),
    Eating: doing('eat', 'couch'),
  },
  Outdoors: {
    Painting: using('easel'),
    'Soaking in the hot tub': using('hot-tub'),
    Skipping: using('jump-rope'),
    Golf: doing('golf', 'golf-ball'),
    Watering: doing('water-bushes', 'watering-can'),
    'Bathing in the lake': { record: { action: 'bathe' }, run: ['--gifts', 'tree'], offset: -4, seconds: 3 },
  },
  'In season': {
    'Sniffing a tulip': inSeason('spring'),
    'Eating a melon': inSeason('summer'),
    'Jumping in the leaves': inSeason('autumn'),
    'Building a snowman': inSeason('winter'),
    'Splashing in the rain': enjoying('--date', '2030-04-27', '--look', 'broccoli'),
  },
  Indoors: {
    'On the telephone': using('telephone'),
    'At the computer': using('computer'),
    'Playing a game': using('console'),
    'Watching television': using('television'),
    'Playing the guitar': using('guitar'),
    'Trying on hats': using('hat-rack'),
    'At the mirror': using('mirror'),
    Cycling: using('exercise-bike'),
    'In the bath': using('bathtub'),
    'On the toilet': doing('poop', 'toilet'),
    Stargazing: { ...doing('telescope', 'telescope'), run: atNight },
    'Through the trapdoor': doing('trapdoor', 'trapdoor'),
  },
  Resting: {
    'Choosing a book': doing('bookshelf', 'bookshelf'),
    'Reading on the couch': resting('read', 'couch'),
    'Reading under the tree': { ...resting('read', null), hour: 1 },
    'Napping on the couch': resting('sleep', 'couch'),
    'Napping on the mat': resting('sleep', 'picnic-mat'),
    'Asleep in bed': { ...resting('sleep', 'bed'), run: atNight },
  },
  Feelings: {
    Hungry: emote({ before: { need: 'none' }, after: { need: 'food' } }),
    Sleepy: emote({ before: { need: 'none' }, after: { need: 'sleep' } }),
    'Needing the toilet': emote({ before: { need: 'none' }, after: { need: 'poop' } }),
    Joyful: emote({ before: { gift: 'easel' }, after: { need: 'none' } }),
    Stretching: emote({ before: { gift: 'jump-rope' }, after: { need: 'none' } }),
    'Fainting from neglect': {
      record: { action: 'faint' },
      run: ['--care', 'manual'],
      offset: -2,
      seconds: 5,
    },
  },
};
