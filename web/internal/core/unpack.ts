// Gives the WebAssembly that the script carries.
import packed from 'gardenling:wasm';
import { inSlices, nextTask } from '../base/tasks';
import { joinStreams } from './streams';

function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export async function unpack(): Promise<Uint8Array<ArrayBuffer>> {
  await nextTask();
  // Newer browsers have their own, which is many times as fast.
  const bytes = ((Uint8Array as { fromBase64?: typeof fromBase64 }).fromBase64 ?? fromBase64)(packed);
  const streams = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
  return inSlices(joinStreams(await streams.arrayBuffer()));
}
