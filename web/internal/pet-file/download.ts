// Gets the bytes at an address, within the size limit, or says plainly why not.
import { dataBytes } from './bytes';
import { MAX_FILE_BYTES } from './checker';

const PATIENCE_MS = 15_000;
/** Browsers report a breach of the page's policy a moment after the request has failed. */
const POLICY_REPORT_MS = 50;

/** Why a file could not be had. Its code is a problem's. */
export class LoadFailure extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** What the downloads of one step share. */
export interface Attempt {
  /** Aborts when time is up or the caller has lost interest. */
  signal: AbortSignal;
  /** The addresses, or only their origins, that the page's policy has refused. */
  blocked: string[];
}

export async function attempt<Result>(
  outer: AbortSignal | undefined,
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const abort = () => controller.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  const blocked: string[] = [];
  outer?.addEventListener('abort', abort, { signal });
  document.addEventListener(
    'securitypolicyviolation',
    (event) => event.disposition === 'enforce' && blocked.push(event.blockedURI),
    { signal },
  );
  try {
    return await work({ signal, blocked });
  } finally {
    clearTimeout(timer);
    // Also ends a download that was cut short, and removes the listeners.
    abort();
    outer?.throwIfAborted();
  }
}

const brokenOff = () =>
  new LoadFailure('network', 'The download failed. Check the address, its https and the connection.');

/** A file over the limit is cut short just past it. */
async function readWithinLimit({ body }: Response): Promise<Uint8Array<ArrayBuffer>> {
  const reader = body?.getReader();
  const chunks = [];
  for (let length = 0; length <= MAX_FILE_BYTES;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    chunks.push(chunk);
    length += chunk.length;
  }
  reader?.cancel().catch(() => undefined);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Throws a LoadFailure, or what `explain` can make one of. */
export async function download(
  url: URL,
  { signal }: Attempt,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; finalUrl: string }> {
  if (url.protocol === 'data:') return { bytes: dataBytes(url.href), finalUrl: '' };
  const response = await fetch(url, { signal });
  if (!response.ok) {
    throw new LoadFailure('http-status', `The server answered HTTP ${response.status}. Check the address.`);
  }
  const bytes = await readWithinLimit(response).catch((error: unknown) => {
    throw signal.aborted ? error : brokenOff();
  });
  return { bytes, finalUrl: response.url };
}

/** A browser tells a script only that a request failed, so this works out why. */
export async function explain(error: unknown, url: URL, { signal, blocked }: Attempt): Promise<LoadFailure> {
  if (error instanceof LoadFailure) return error;
  if (signal.aborted) return new LoadFailure('timeout', 'It did not arrive in 15 s. Check the server.');
  if (url.protocol === 'file:') {
    return new LoadFailure(
      'file-url',
      'It is missing, or a file:// page may not read it. Serve the folder over HTTP, or use graph="#id".',
    );
  }
  await new Promise((resolve) => setTimeout(resolve, POLICY_REPORT_MS));
  if (blocked.some((address) => url.href.startsWith(address))) {
    return new LoadFailure(
      'blocked-by-policy',
      `The page's Content-Security-Policy blocks it. Add ${url.origin} to connect-src.`,
    );
  }
  // This one succeeds whenever a server answers at all.
  const probe = await fetch(url, { signal, method: 'HEAD', mode: 'no-cors' }).catch(() => null);
  if (probe?.type !== 'opaque') return brokenOff();
  return new LoadFailure(
    'cross-origin',
    'Its server does not share it with this site. Check the address, then have it send Access-Control-Allow-Origin, or copy the file here.',
  );
}
