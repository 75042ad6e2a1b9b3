// The script carries its wasm in a form that gzips about a sixth smaller, which ci/web/split-streams.ts makes.
//
// Code is a stream of phrases. A phrase is a common run of instructions, with gaps for their numbers, and each kind of
// number comes from a stream of its own. The file begins with 32-bit numbers: the wasm's length, where its functions
// begin and end, and where each stream begins.

/** All that is not a function. */
export const OUTSIDE = 0;
/** Each phrase's length, and then its bytes. */
export const DICTIONARY = 1;
/** The phrases of each function, and then a 0 for its closing `end`. */
export const PHRASES = 2;
/** Single bytes. The streams after it come in pairs: the first bytes of LEB128 numbers, and their later bytes. */
export const BYTES = 3;
export const STREAMS = 28;
/** In a phrase, this plus a stream's number is a gap. */
export const GAP = 0xe0;
export const END = 0x0b;
/** A function's size is left out, and comes back as a LEB128 number of this many bytes. */
export const SIZE_BYTES = 3;

/** It yields often, so that the page need not wait for it. */
export function* joinStreams(buffer: ArrayBuffer): Generator<void, Uint8Array<ArrayBuffer>> {
  const [length, begin, end, ...next] = new Uint32Array(buffer, 0, 3 + STREAMS);
  const file = new Uint8Array(buffer);
  const wasm = new Uint8Array(length!);
  const take = (stream: number, count: number) => file.subarray(next[stream], (next[stream]! += count));
  wasm.set(take(OUTSIDE, begin!));
  wasm.set(take(OUTSIDE, length! - end!), end);
  const dictionary = Array.from({ length: 256 }, () => take(DICTIONARY, take(DICTIONARY, 1)[0]!));

  let at = begin!;
  function joinFunction(): void {
    const start = (at += SIZE_BYTES);
    for (let id; (id = file[next[PHRASES]!++]);) {
      const phrase = dictionary[id]!;
      for (let index = 0; index < phrase.length; index++) {
        const stream = phrase[index]! - GAP;
        if (stream < 0) wasm[at++] = phrase[index]!;
        else
          for (let from = stream; (wasm[at++] = file[next[from]!++]!) > 127 && stream > BYTES;)
            from = stream + 1;
      }
    }
    wasm[at++] = END;
    const size = at - start;
    wasm.set([size | 128, (size >> 7) | 128, size >> 14], start - SIZE_BYTES);
  }
  while (at < end!) yield joinFunction();
  return wasm;
}
