// Code that the module fetches only when it is needed. The one-file scripts hold it all.
import { GardenlingError } from '../../public/errors';

/** Takes an `import()`. Rejects if that fails, or if the pet has been removed meanwhile. */
export async function loadChunk<Chunk>(chunk: Promise<Chunk>, signal: AbortSignal): Promise<Chunk> {
  const loaded = await chunk.catch((cause: Error) => {
    signal.throwIfAborted();
    throw new GardenlingError('load-failed', `A file of the module could not be loaded. ${cause.message}`);
  });
  signal.throwIfAborted();
  return loaded;
}
