// Which of an eSheep's animations stands, walks, runs and sleeps, told by what they do. A name only chooses among those that fit.
import { animationIn } from '../../names';
import { type Act, holdsAt, type Next, type SheepSource, type Tiles } from './source';
import { repeatsOf, type Step, stretchesOf } from './stretches';

export interface Cast {
  /** The frames of each role that it has. */
  roles: Map<string, Step[]>;
  walk?: Act;
  facesLeft: boolean;
}

const USUAL_DRAW = 0.5;
const LINKS_FOLLOWED = 30;
/** How often an animation is taken to end at a border or a drop, for each time that it plays through. */
const BORDER_SHARE = 0.1;
const NAME_BONUS = 100;
const RUN_OVER_WALK = 1.5;
const SLEEP = { frameMs: 400, totalMs: 10_000 };
/** eSheep plays these by name, whatever they do. */
const RESERVED = ['drag', 'fall', 'kill', 'sync'];

const endsOf = ({ start, end }: Act, key: keyof Act['start']) => [
  start[key](USUAL_DRAW),
  end[key](USUAL_DRAW),
];
const meanOf = (act: Act, key: keyof Act['start']) => endsOf(act, key).reduce((from, to) => (from + to) / 2);
const speedOf = (act: Act) => Math.abs(meanOf(act, 'x')) / Math.max(1, meanOf(act, 'interval'));
const isStill = (act: Act) => ![...endsOf(act, 'x'), ...endsOf(act, 'y')].some(Boolean);
const goesAcross = (act: Act) => Math.abs(meanOf(act, 'x')) > 2 * Math.abs(meanOf(act, 'y'));
const isNamed = ({ name }: Act, role: string) =>
  animationIn(name) === role || name.toLowerCase().includes(role);

/** The first of those with the highest score. */
const best = (acts: Act[], score: (act: Act) => number) => acts.toSorted((a, b) => score(b) - score(a))[0];

/** How often each animation is played by a pet that is left alone on the floor. */
function visitsOf({ acts, spawns }: SheepSource): Map<string, number> {
  const visits = new Map<string, number>();
  const [first = ''] = acts.keys();
  const starts = spawns.map(({ next, weight }) => ({ id: next, weight, only: '' }));
  let now = new Map<string, number>();
  function lead(nexts: Next[], share: number): void {
    const open = nexts.filter(({ weight, only }) => weight > 0 && holdsAt(only, 'taskbar'));
    const total = open.reduce((sum, { weight }) => sum + weight, 0);
    for (const { id, weight } of open) now.set(id, (now.get(id) ?? 0) + (share * weight) / total);
  }
  lead(starts.length > 0 ? starts : [{ id: first, weight: 1, only: '' }], 1);
  for (let link = 0; link < LINKS_FOLLOWED; link++) {
    const before = now;
    now = new Map();
    for (const [id, share] of before) {
      const { sequence = [], border = [], gravity = [] } = acts.get(id) ?? {};
      visits.set(id, (visits.get(id) ?? 0) + share);
      const atBorder = sequence.every((next) => next.id === id) ? 1 : BORDER_SHARE;
      lead(sequence, share * (1 - atBorder));
      lead([...border, ...gravity], share * atBorder);
    }
  }
  return visits;
}

export function castOf(source: SheepSource, tiles: Tiles): Cast {
  const visits = visitsOf(source);
  const often = ({ id }: Act) => visits.get(id) ?? 0;
  const likely = (role: string) => (act: Act) => often(act) * (isNamed(act, role) ? NAME_BONUS : 1);
  const loopOf = (act?: Act): Step[] =>
    (act &&
      stretchesOf(act, USUAL_DRAW)
        .at(-1)
        ?.steps.filter(({ tile }) => tiles.isDrawn(tile))) ??
    [];
  const drawn = [...source.acts.values()].filter((act) => loopOf(act).length > 0);
  // One that is never reached may be a child's, such as a ball.
  const plain = drawn.filter(
    (act) =>
      often(act) > 0 && !RESERVED.includes(act.name) && !act.flips && Math.min(...endsOf(act, 'opacity')) > 0,
  );

  const across = plain.filter(goesAcross);
  const stepping = across.filter(
    (act) => new Set(endsOf(act, 'x')).size === 1 && new Set(loopOf(act).map(({ tile }) => tile)).size > 1,
  );
  const gaits = stepping.length > 0 ? stepping : across;
  const likeliest = Math.max(...gaits.map(likely('walk')));
  const walk = best(
    gaits.filter((act) => 4 * likely('walk')(act) >= likeliest),
    (act) => -speedOf(act),
  );
  const facesLeft = !walk || meanOf(walk, 'x') < 0;
  const run = best(
    gaits.filter(
      (act) => walk && meanOf(act, 'x') < 0 === facesLeft && speedOf(act) >= RUN_OVER_WALK * speedOf(walk),
    ),
    likely('run'),
  );

  const still = plain.filter(isStill);
  const lengthOf = (act: Act) =>
    (repeatsOf(act, USUAL_DRAW) + 1) * loopOf(act).length * meanOf(act, 'interval');
  const isDrowsy = (act: Act) => meanOf(act, 'interval') >= SLEEP.frameMs && lengthOf(act) >= SLEEP.totalMs;
  const named = (acts: Act[], role: string) => acts.filter((act) => isNamed(act, role));
  const usual = best(plain, often);
  const idle =
    best(named(still, 'idle'), often) ?? still.find((act) => act === usual && !isNamed(act, 'sleep'));
  const others = still.filter((act) => act !== idle);
  const sleep = best(named(others, 'sleep'), lengthOf) ?? best(others.filter(isDrowsy), lengthOf);

  const reserved = (name: string) => drawn.findLast((act) => act.name === name);
  const dropsTo = new Set(drawn.flatMap(({ gravity }) => gravity.map(({ id }) => id)));
  const sinking = drawn.filter((act) => meanOf(act, 'y') > 0);
  const fall = reserved('fall') ?? sinking.find(({ id }) => dropsTo.has(id)) ?? named(sinking, 'fall')[0];
  const held = reserved('drag') ?? named(drawn, 'held')[0];

  const resting = idle ? loopOf(idle) : loopOf(walk ?? usual ?? drawn[0]).slice(0, 1);
  const roles = Object.entries({ walk, run, sleep, held, fall }).flatMap(([role, act]) =>
    act ? [[role, loopOf(act)] as const] : [],
  );
  // The pet's size is that of `idle`, so it has no offset.
  return {
    roles: new Map([['idle', resting.map((step) => ({ ...step, offset: 0 }))], ...roles]),
    walk,
    facesLeft,
  };
}
