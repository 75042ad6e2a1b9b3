// The one wrapper of the C++ core. Only pictures need a DOM.
import { HAT_IDS, type HatId, LOOK_IDS, type LookId } from '../../generated/catalogue';
import type { Commands } from '../../generated/commands';
import { encodingOf } from '../pet-file/bytes';
import {
  type Checker,
  type HomeChecker,
  type HomeVerdict,
  MAX_FILE_BYTES,
  type Verdict,
} from '../pet-file/checker';
import { inSlices } from '../base/tasks';
import { BEAT } from '../base/ticks';
import { type Bridge, openBridge } from './bridge';
import { readFrame, readPainting, readPlan } from './frame';
import type { Change, Frame, Output, Painting, Plan } from './protocol';

export interface World {
  send<Name extends keyof Commands>(name: Name, args: Commands[Name][0]): Commands[Name][1];
  /** Leaves no output, for what another tab has told of already. */
  repeat(change: Change): unknown;
  run(ticks: number): void;
  output(): Output;
  /** The lasting changes that the world has made by itself, since this was last asked. */
  takeChanges(): Change[];
  frame(): Frame;
  /** Whether a command has come since this was last asked, which no plan could have foreseen. */
  takePlanOutdated(): boolean;
  /** What will be seen if no command comes, with up to so many pictures of the garden. All worlds share one. */
  plan(mostGardens: number): Plan;
  /** One of the last frame's figures, and a step of the last plan's. */
  paintFigure(index: number): Painting;
  paintPlannedFigure(index: number): Painting;
  /** The first frame of an animation, in the first pet's own art if it has any. */
  portrait(name: string, look: LookId, hat: HatId, coat: number): Painting;
  // The next three need a home, and their pixels last only until the next call.
  /** The last frame's garden: all of it, or what has changed since this was last called. */
  paintGarden(whole: boolean): Painting;
  paintPlannedGarden(index: number): Painting;
  /** All of the garden, whatever is on screen. If `posed`, everyone is lined up in it. */
  snapshot(posed?: boolean): Painting;
  /** The world must not be used afterwards. */
  dispose(): void;
}

export interface Core {
  createWorld(seed: number): World;
  /** A built-in sprite's first frame, trimmed. */
  sprite(name: string, look?: LookId, hat?: HatId, coat?: number): ImageData | null;
  sound(name: string): Float32Array<ArrayBuffer> | null;
  sampleRate: number;
  check: Checker;
  checkHome: HomeChecker;
  memoryBytes(): number;
}

/** Ticks. Records are taken out of wasm this often on a long run, since its memory never shrinks. */
const LONGEST_RUN = 5 * 60 * 60;

const noOutput = (): Output => ({
  records: [],
  sounds: [],
  speech: [],
  saveDue: false,
  guidingChanged: false,
});

function paintSprite(
  bridge: Bridge,
  world: number,
  name: string,
  look: LookId,
  hat: HatId,
  coat: number,
): Painting {
  bridge.write(name);
  return readPainting(
    bridge,
    bridge.wasm.sprite(world, LOOK_IDS.indexOf(look), HAT_IDS.indexOf(hat), coat),
    true,
  );
}

function createWorld(bridge: Bridge, seed: number): World {
  const { wasm } = bridge;
  const world = wasm.createWorld(seed);
  let taken = noOutput();
  const changed: Change[] = [];

  const command = (name: string, args: unknown) => bridge.json(wasm.command(world, bridge.write(name, args)));

  function takeOutput(): void {
    const answer = wasm.output(world);
    if (!answer) return;
    const { records, sounds, speech, saveDue, guidingChanged, changes } = bridge.json(answer) as Output & {
      changes: Change[];
    };
    changed.push(...changes);
    for (const record of records) taken.records.push(record);
    for (const sound of sounds) taken.sounds.push(sound);
    for (const line of speech) taken.speech.push(line);
    taken.saveDue ||= saveDue;
    taken.guidingChanged ||= guidingChanged;
  }

  function advance({ ticks }: { ticks: number }): null {
    for (let left = ticks; left > 0; left -= LONGEST_RUN) {
      command('advance', { ticks: Math.min(left, LONGEST_RUN) });
      takeOutput();
    }
    return null;
  }

  return {
    send: (name, args) =>
      (name === 'advance' ? advance(args as { ticks: number }) : command(name, args)) as never,
    repeat({ name, args }) {
      takeOutput();
      const reply = command(name, args);
      wasm.output(world);
      return reply;
    },
    takeChanges: () => (takeOutput(), changed.splice(0)),
    run: (ticks) => wasm.run(world, ticks),
    output() {
      takeOutput();
      const output = taken;
      taken = noOutput();
      return output;
    },
    frame: () => readFrame(bridge, wasm.frame(world)),
    takePlanOutdated: () => !!wasm.takePlanOutdated(world),
    plan: (mostGardens) => readPlan(bridge, wasm.plan(world, mostGardens)),
    paintFigure: (index) => readPainting(bridge, wasm.paintFigure(world, index), true),
    paintPlannedFigure: (index) => readPainting(bridge, wasm.paintPlannedFigure(index), true),
    portrait: (...outfit) => paintSprite(bridge, world, ...outfit),
    paintGarden: (whole) => readPainting(bridge, wasm.paintGarden(world, whole), false),
    paintPlannedGarden: (index) => readPainting(bridge, wasm.paintPlannedGarden(index), false),
    snapshot: (posed = false) => readPainting(bridge, wasm.snapshot(world, posed), false),
    dispose: () => wasm.disposeWorld(world),
  };
}

/** Bytes with no mark go in as they are, so that the checker can tell what is wrong with them. */
function inUtf8(bytes: Uint8Array, sampled = 0): Uint8Array {
  // Samples of its pictures may come before the file.
  const file = bytes.subarray(sampled);
  const encoding = encodingOf(file);
  if (encoding === 'utf-8' || file.length > MAX_FILE_BYTES) return bytes;
  const text = new TextDecoder(encoding).decode(file);
  return new Uint8Array([...bytes.subarray(0, sampled), ...new TextEncoder().encode(text)]);
}

function wrap(bridge: Bridge): Core {
  const { wasm } = bridge;
  return {
    createWorld: (seed) => createWorld(bridge, seed),
    sprite: (name, look = 'pim', hat = 'none', coat = 0) =>
      paintSprite(bridge, 0, name, look, hat, coat).layers[0]?.pixels ?? null,
    sound(name) {
      bridge.write(name);
      const samples = new Int16Array(bridge.bytes(bridge.read(wasm.sound())).slice().buffer);
      return samples.length > 0 ? Float32Array.from(samples, (sample) => sample / 0x8000) : null;
    },
    sampleRate: wasm.sampleRate(),
    check: (bytes, request) =>
      bridge.json(wasm.check(bridge.write(inUtf8(bytes, request.sampled), request))) as Verdict,
    checkHome: (bytes, request) =>
      bridge.json(wasm.checkHome(bridge.write(inUtf8(bytes), request))) as HomeVerdict,
    memoryBytes: () => wasm.memory.buffer.byteLength,
  };
}

let loading: Promise<Core> | undefined;

/**
 * A browser compiles each function of the wasm at its first call, on the page's thread. Left to the first pet, that
 * would make two or three long tasks, so the paths that it needs are each tried once beforehand.
 */
function* warmUp(core: Core): Generator<unknown, Core> {
  const file = new TextEncoder().encode('{"nodes":[{"id":"a","type":"start","next":"a"}]}');
  yield core.check(file, { texts: true });
  yield core.check(file, {});
  // This also reads the built-in graph, for all worlds.
  const world = core.createWorld(0);
  yield;
  yield world.send('state', {});
  yield world.send('configure', { garden: WITH_HOME, folded: true });
  yield world.send('page', { width: 400, height: 400 });
  yield world.send('away', { ticks: 1 });
  yield core.sprite('idle');
  yield world.frame();
  yield world.send('intro', {});
  for (let beat = 0; beat < 20; beat++) yield world.run(BEAT);
  yield world.frame();
  yield world.plan(0);
  yield world.output();
  if (WITH_HOME) {
    yield world.send('configure', { view: 'follow', folded: false });
    yield world.frame();
    yield world.paintGarden(true);
  }
  const text = JSON.stringify(world.send('save', {}));
  yield;
  yield world.send('load', { text });
  world.dispose();
  return core;
}

const openCore = async () => inSlices(warmUp(wrap(await openBridge())));

/** All pets of a page share one core. Rejects if WebAssembly cannot run. */
export const loadCore = (): Promise<Core> => (loading ??= openCore());
