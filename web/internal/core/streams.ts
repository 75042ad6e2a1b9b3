// The script carries its wasm sorted into streams of like bytes: opcodes, locals, constants and so on. Each has
// habits of its own, so gzip makes the code about an eighth smaller. The bundler splits, and the page joins.
//
// The file is a header of 32-bit numbers (where the code begins and ends, then where each stream begins), and the
// streams. The first holds all that is not code.

const OUTSIDE = 0;
const OPCODES = 1;
const ALIGNMENTS = 2;
// Each of these is followed by a stream for the later bytes of its numbers.
const READ_LOCAL = 3;
const WRITTEN_LOCAL = 5;
const OFFSET = 7;
const CONSTANT = 9;
const WIDE_CONSTANT = 11;
const CALLEE = 13;
const BRANCH = 15;
const FUNCTION_SIZE = 17;
const DECLARATIONS = 19;
const BLOCK_TYPE = 21;
const FLOAT = 23;
const STREAMS = 24;

/** Where the number after an opcode goes; 0 if it has none, or one that is best left beside it. */
function streamAfter(opcode: number): number {
  if (opcode === 0x20) return READ_LOCAL;
  if (opcode === 0x21 || opcode === 0x22) return WRITTEN_LOCAL;
  if (opcode >= 0x28 && opcode <= 0x3e) return OFFSET;
  if (opcode === 0x41) return CONSTANT;
  if (opcode === 0x42) return WIDE_CONSTANT;
  if (opcode >= 0x02 && opcode <= 0x04) return BLOCK_TYPE;
  if (opcode === 0x10) return CALLEE;
  return (opcode >= 0x0c && opcode <= 0x0e) || opcode === 0x11 ? BRANCH : 0;
}

/**
 * Names the stream of each byte in turn, and `move` gives that byte. The choice rests only on earlier bytes, so any
 * file comes back whole: a misread instruction costs only size. It yields often, so that the page need not wait for it.
 */
function* walk(
  length: number,
  begin: number,
  end: number,
  move: (stream: number, at: number) => number,
): Generator<void> {
  let at = 0;
  /** Moves a LEB128 number, and gives its value. */
  function number(first: number): number {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80 && at < end; shift += 7) {
      byte = move(shift ? first + 1 : first, at++);
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  function moveOutside(to: number): void {
    while (at < to) move(OUTSIDE, at++);
  }

  function moveFunction(): void {
    const functionEnd = Math.min(number(FUNCTION_SIZE) + at, end);
    // Its locals, as pairs of a count and a type.
    for (let left = 2 * number(DECLARATIONS); left > 0 && at < end; left--) number(DECLARATIONS);
    while (at < functionEnd) {
      const opcode = move(OPCODES, at++);
      const stream = streamAfter(opcode);
      // A load or a store gives its alignment first.
      if (stream === OFFSET && at < functionEnd) move(ALIGNMENTS, at++);
      // Left among the opcodes, a float's bytes or a prefix's second one would be misread as instructions.
      for (let left = opcode === 0x44 ? 8 : +(opcode === 0xfc); left > 0 && at < functionEnd; left--)
        move(opcode === 0x44 ? FLOAT : OPCODES, at++);
      const first = stream && at < functionEnd ? number(stream) : 0;
      // A table of branches gives its length first, and an indirect call has two numbers.
      for (let left = opcode === 0x0e ? first + 1 : +(opcode === 0x11); left > 0 && at < functionEnd; left--)
        number(stream);
    }
  }

  moveOutside(begin);
  number(DECLARATIONS);
  while (at < end) yield moveFunction();
  while (at < length) yield moveOutside(Math.min(at + 8192, length));
}

const HEADER_BYTES = (2 + STREAMS) * 4;

/** The code lies from `begin` up to `end`. */
export function splitStreams(wasm: Uint8Array, begin: number, end: number): Uint8Array {
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  Array.from(walk(wasm.length, begin, end, (stream, at) => (streams[stream]!.push(wasm[at]!), wasm[at]!)));
  const file = new Uint8Array(HEADER_BYTES + wasm.length);
  const header = [begin, end];
  let start = HEADER_BYTES;
  for (const stream of streams) {
    header.push(start);
    file.set(stream, start);
    start += stream.length;
  }
  new Uint32Array(file.buffer, 0, header.length).set(header);
  return file;
}

export function* joinStreams(buffer: ArrayBuffer): Generator<void, Uint8Array<ArrayBuffer>> {
  const [begin, end, ...next] = new Uint32Array(buffer, 0, HEADER_BYTES / 4);
  const file = new Uint8Array(buffer);
  const wasm = new Uint8Array(file.length - HEADER_BYTES);
  yield* walk(wasm.length, begin!, end!, (stream, at) => (wasm[at] = file[next[stream]!++]!));
  return wasm;
}
