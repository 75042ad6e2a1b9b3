// What can be told from bytes alone, with no DOM: the npm command uses this too.

/** What TextDecoder is to read a file as: UTF-8, unless it begins with the byte-order mark of UTF-16. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The content of a `data:` URL; empty if it is damaged. */
export function dataBytes(address: string): Uint8Array<ArrayBuffer> {
  const comma = address.indexOf(',');
  let text = address
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  try {
    if (/;\s*base64\s*$/i.test(address.slice(0, comma))) text = atob(text);
  } catch {
    text = '';
  }
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The size in the header of a PNG, GIF, WebP or JPEG, which lets a huge one be refused before it is decoded. */
export function imageSize(bytes: Uint8Array): [width: number, height: number] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const big = (at: number) => view.getUint16(at);
  const little = (at: number, bits: number, shift = 0) => (view.getUint32(at, true) >>> shift) % 2 ** bits;
  try {
    if (head.startsWith('\x89PNG')) return [view.getUint32(16), view.getUint32(20)];
    if (head.startsWith('GIF8')) return [little(6, 16), little(8, 16)];
    if (head.endsWith('WEBPVP8 ')) return [little(26, 14), little(26, 14, 16)];
    if (head.endsWith('WEBPVP8L')) return [little(21, 14) + 1, little(21, 14, 14) + 1];
    if (head.endsWith('WEBPVP8X')) return [little(24, 24) + 1, little(26, 24, 8) + 1];
    for (let at = 2; big(0) === 0xffd8; at += big(at) === 0xffff ? 1 : 2 + big(at + 2)) {
      // Baseline, extended and progressive frames.
      if (big(at) >= 0xffc0 && big(at) <= 0xffc2) return [big(at + 7), big(at + 5)];
    }
  } catch {
    // It ends within its header.
  }
  return undefined;
}

/** For an image that has a size. Firefox and WebKit decode half a file without complaint, to nothing. */
export function isCutShort(bytes: Uint8Array): boolean {
  const text = new TextDecoder('latin1').decode(bytes);
  if (text.startsWith('PNG', 1)) return !text.includes('IEND');
  if (text.startsWith('RIFF'))
    return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 > bytes.length;
  // A GIF's blocks end in a zero, and a JPEG's scan in a marker.
  return text.startsWith('GIF')
    ? !text.includes('\0;')
    : !text.includes('\xFF\xD9', text.indexOf('\xFF\xDA'));
}
