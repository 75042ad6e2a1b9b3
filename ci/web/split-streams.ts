// Makes what web/internal/core/streams.ts joins. Any bytes come back whole: a misread instruction costs only size.
import {
  BYTES,
  DICTIONARY,
  END,
  GAP,
  OUTSIDE,
  PHRASES,
  SIZE_BYTES,
  STREAMS,
} from '../../web/internal/core/streams';
import { gapsOf, learnPhrases, type Use } from './phrases';

const DECLARATION = 4;
const BLOCK_TYPE = 6;
const BRANCH = 8;
const CALLEE = 10;
const READ_LOCAL = 12;
const WRITTEN_LOCAL = 14;
const ALIGNMENT = 16;
const OFFSET = 18;
/** A constant that is added, which is mostly a field's place. */
const ADDEND = 20;
const ADDRESS = 22;
const CONSTANT = 24;
const WIDE_CONSTANT = 26;

const CODE_SECTION = 10;
/** For each load and store from the opcode 0x28 on, the alignment that it mostly has. */
const USUAL_ALIGNMENTS = '23230011001122232301012';

/** The streams of the numbers after an opcode. */
function streamsAfter(opcode: number): number[] {
  if (opcode >= 0x02 && opcode <= 0x04) return [BLOCK_TYPE];
  if (opcode >= 0x0c && opcode <= 0x0e) return [BRANCH];
  if (opcode === 0x10) return [CALLEE];
  if (opcode === 0x11) return [BRANCH, BRANCH];
  if (opcode === 0x20) return [READ_LOCAL];
  if (opcode === 0x21 || opcode === 0x22) return [WRITTEN_LOCAL];
  if (opcode === 0x23 || opcode === 0x24) return [DECLARATION];
  if (opcode >= 0x28 && opcode <= 0x3e) return [ALIGNMENT, OFFSET];
  if (opcode === 0x41) return [CONSTANT];
  if (opcode === 0x42) return [WIDE_CONSTANT];
  return opcode === 0x44 ? Array<number>(8).fill(BYTES) : [];
}

/** A phrase for each instruction. `body` is without its closing `end`. */
function instructionsIn(body: Uint8Array): Use[] {
  const uses: Use[] = [];
  let at = 0;

  /** Takes so many bytes as they are, and then these numbers. It gives the first byte of the first. */
  function take(literal: number, streams: number[]): number {
    const use: Use = { phrase: String.fromCharCode(...body.subarray(at, at + literal)), fillings: [] };
    let to = at + use.phrase.length;
    for (let stream of streams) {
      const from = to++;
      while (stream !== BYTES && body[to - 1]! > 127) to++;
      // It runs off the end, so it is no instruction.
      if (to > body.length) return at < body.length ? take(0, [BYTES]) : 0;
      if (stream === CONSTANT) stream = to - from > 2 ? ADDRESS : body[to] === 0x6a ? ADDEND : CONSTANT;
      use.phrase += String.fromCharCode(GAP + stream);
      use.fillings.push(String.fromCharCode(...body.subarray(from, to)));
    }
    at = to;
    uses.push(use);
    return use.fillings[0]?.charCodeAt(0) ?? 0;
  }

  for (let left = take(0, [DECLARATION]); left > 0; left--) take(0, [DECLARATION, DECLARATION]);
  while (at < body.length) {
    const opcode = body[at]!;
    if (body[at + 1] === parseInt(USUAL_ALIGNMENTS.charAt(opcode - 0x28))) {
      take(2, [OFFSET]);
      continue;
    }
    const first = opcode < GAP ? take(1, streamsAfter(opcode)) : take(0, [BYTES, DECLARATION]);
    // A table of branches gives its length first.
    for (let left = opcode === 0x0e ? first + 1 : 0; left > 0; left--) take(0, [BRANCH]);
  }
  return uses;
}

const leb128 = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)];
const bytesOf = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0));

/** A wasm file: its functions, and what lies before and after their section. */
export interface Parts {
  before: Uint8Array;
  bodies: Uint8Array[];
  after: Uint8Array;
}

/** `thorough` takes some seconds, and saves 3 KB. */
export function splitStreams({ before, bodies, after }: Parts, thorough: boolean): Uint8Array {
  if (bodies.some((body) => body.at(-1) !== END || body.length >> (7 * SIZE_BYTES) > 0))
    throw new Error('A function of the wasm is unclosed, or over 2 MB.');
  const functions = bodies.map((body) => instructionsIn(body.subarray(0, -1)));
  if (thorough) learnPhrases(functions);

  const count = leb128(bodies.length);
  const codeLength = bodies.reduce((sum, { length }) => sum + SIZE_BYTES + length, 0);
  const head = [...before, CODE_SECTION, ...leb128(count.length + codeLength), ...count];
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  streams[OUTSIDE] = [...head, ...after];
  const dictionary = [...new Set(['', ...functions.flat().map(({ phrase }) => phrase)])].sort();
  for (let id = 0; id < 256; id++) {
    const phrase = dictionary[id] ?? '';
    streams[DICTIONARY]!.push(phrase.length, ...bytesOf(phrase));
  }
  for (const uses of functions) {
    for (const { phrase, fillings } of [...uses, { phrase: '', fillings: [] }]) {
      streams[PHRASES]!.push(dictionary.indexOf(phrase));
      gapsOf(phrase).forEach((gap, index) => {
        const stream = gap.charCodeAt(0) - GAP;
        bytesOf(fillings[index]!).forEach((byte, at) => streams[at ? stream + 1 : stream]!.push(byte));
      });
    }
  }

  const end = head.length + codeLength;
  const header = [end + after.length, head.length, end];
  let start = 4 * (header.length + STREAMS);
  for (const { length } of streams) header.push((start += length) - length);
  return Uint8Array.from([...new Uint8Array(Uint32Array.from(header).buffer), ...streams.flat()]);
}
