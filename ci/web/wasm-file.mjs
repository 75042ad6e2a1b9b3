// Just enough of the WebAssembly binary format to strip a module's names and to weigh its parts.

export const Section = { custom: 0, import: 2, code: 10, data: 11 };
const HEADER_BYTES = 8;

export class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  /** An unsigned LEB128 number. */
  number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  /** A length, then that many bytes. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** A count, then that many items. */
  list(readItem) {
    return Array.from({ length: this.number() }, () => readItem(this));
  }

  /** Pairs of an id and a block, to the end. */
  sections() {
    const found = [];
    while (!this.done) {
      const start = this.at;
      found.push({ id: this.number(), body: this.block(), whole: this.bytes.subarray(start, this.at) });
    }
    return found;
  }
}

export const sectionsOf = (wasm) => new Reader(wasm.subarray(HEADER_BYTES)).sections();

export function withoutNames(wasm) {
  const kept = sectionsOf(wasm).filter(({ id }) => id !== Section.custom);
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...kept.map(({ whole }) => whole)]);
}

/** Its functions, and what lies before and after their section. */
export function partsOf(wasm) {
  const { body, whole } = sectionsOf(wasm).find(({ id }) => id === Section.code);
  const start = whole.byteOffset - wasm.byteOffset;
  return {
    before: wasm.subarray(0, start),
    bodies: new Reader(body).list((reader) => reader.block()),
    after: wasm.subarray(start + whole.length),
  };
}
