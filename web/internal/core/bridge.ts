// Opens the WebAssembly that the script carries, and moves text and numbers across. src/wasm is the other side.
import { start } from 'gardenling:runtime';
import { inSlices, nextTask } from '../base/tasks';
import { unpack } from './unpack';

/** An address in wasm memory. */
type Address = number;

export interface Exports {
  memory: WebAssembly.Memory;
  reserveInput(length: number): Address;
  unpackOneSprite(): boolean;
  createWorld(seed: number): Address;
  disposeWorld(world: Address): void;
  run(world: Address, ticks: number): void;
  command(world: Address, nameLength: number): Address;
  output(world: Address): Address;
  frame(world: Address): Address;
  takePlanOutdated(world: Address): boolean;
  plan(world: Address, mostGardens: number): Address;
  paintFigure(world: Address, index: number): Address;
  paintPlannedFigure(index: number): Address;
  /** These three are not in the page-only script. */
  paintGarden(world: Address, whole: boolean): Address;
  paintPlannedGarden(index: number): Address;
  snapshot(world: Address, posed: boolean): Address;
  sprite(world: Address, look: number, hat: number, coat: number): Address;
  sound(): Address;
  sampleRate(): number;
  check(fileLength: number): Address;
  checkHome(fileLength: number): Address;
}

/** Gives the numbers of an answer, one on each call. */
export type Next = () => number;

export interface Bridge {
  wasm: Exports;
  /** Fills the input buffer, and returns the length in bytes of its first part. */
  write(first: string | Uint8Array, second?: unknown): number;
  read(answer: Address): Next;
  /** The next two numbers as an address and a length. The bytes are good until the next call. */
  bytes(next: Next): Uint8Array;
  json(answer: Address): unknown;
}

function* unpackArt(wasm: Exports): Generator<void> {
  while (wasm.unpackOneSprite()) yield;
}

export async function openBridge(): Promise<Bridge> {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  // Memory has a new buffer when it has grown. This view is kept until then, since every picture needs it.
  let numbers: Float64Array = new Float64Array();
  const view = (address: Address, length?: number) => new Uint8Array(wasm.memory.buffer, address, length);
  const normalize = (from: Address, length: number, to: Address) => {
    const composed = encoder.encode(decoder.decode(view(from, length)).normalize());
    view(to).set(composed);
    return composed.length;
  };
  const bytes = await unpack();
  await nextTask();
  const wasm = (await start(bytes, { hostNormalize: normalize })) as Exports;
  await inSlices(unpackArt(wasm));

  const bridge: Bridge = {
    wasm,
    write(first, second) {
      const head = typeof first === 'string' ? encoder.encode(first) : first;
      const tail = encoder.encode(second === undefined ? '' : JSON.stringify(second));
      const input = view(wasm.reserveInput(head.length + tail.length));
      input.set(head);
      input.set(tail, head.length);
      return head.length;
    },
    read(answer) {
      if (numbers.buffer !== wasm.memory.buffer) numbers = new Float64Array(wasm.memory.buffer);
      let index = answer / Float64Array.BYTES_PER_ELEMENT;
      return () => numbers[index++] ?? 0;
    },
    bytes: (next) => view(next(), next()),
    json: (answer): unknown => JSON.parse(decoder.decode(bridge.bytes(bridge.read(answer)))),
  };
  return bridge;
}
