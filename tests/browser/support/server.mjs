// A loopback web server for tests, with files from folders and answers that a test adds.
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const TYPES = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
};

export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** `folders` maps the start of a path to a folder of the checkout. `headers` go with every answer. */
export async function startServer(folders, headers = {}) {
  const routes = new Map();
  const statics = Object.entries(folders).map(([prefix, folder]) => [
    prefix,
    sirv(inCheckout(folder), { dev: true }),
  ]);

  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (routes.has(path)) return routes.get(path)(request, response);
    if (path === '/favicon.ico') return response.writeHead(204).end();
    const [prefix, files] = statics.find(([prefix]) => path.startsWith(prefix)) ?? [];
    if (!files) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** Answers `path` with text, bytes, an object as JSON, or a function of (request, response). Returns its URL. */
    serve(path, body, ownHeaders = {}) {
      const content = typeof body === 'object' && !(body instanceof Uint8Array) ? JSON.stringify(body) : body;
      const type = TYPES[extname(path)] ?? 'text/html; charset=utf-8';
      const answer = (_, response) =>
        response.writeHead(200, { 'content-type': type, ...ownHeaders }).end(content);
      routes.set(path, typeof body === 'function' ? body : answer);
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
