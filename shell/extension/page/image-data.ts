// Stands in for the global. In Firefox a page's canvas refuses pixels that lie in a content script's own array.

export function ImageData(
  first: Uint8ClampedArray<ArrayBuffer> | number,
  second: number,
): globalThis.ImageData {
  if (typeof first === 'number') return new window.ImageData(first, second);
  // A view would be cloned with all of its buffer, which is the core's memory.
  return new window.ImageData(
    typeof cloneInto === 'function' ? cloneInto(first.slice(), window) : first,
    second,
  );
}
