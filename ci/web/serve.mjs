// Serves build/site on loopback, at the first free port from $PORT or 8080.

import { createServer } from 'node:http';
import sirv from 'sirv';

let port = Number(process.env.PORT ?? 8080);
const files = sirv('build/site', { dev: true });

const server = createServer((request, response) => {
  // A folder's page needs the final slash, or its relative links go astray.
  const [, folder, query] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(request.url) ?? [];
  if (folder) response.writeHead(302, { location: `${folder}/${query ?? ''}` }).end();
  else files(request, response);
});
server.on('listening', () => console.log(`The demo is at http://127.0.0.1:${server.address().port}/`));
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(++port, '127.0.0.1');
});
server.listen(port, '127.0.0.1');
