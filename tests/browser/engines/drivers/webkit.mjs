// WebKitGTK's MiniBrowser on a display of its own, through plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from '../eventually.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Returns the driver's address, and a function that ends it with its display and its browser. */
async function startDriver() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'gardenling-webkit-'));
  const command = ['--auto-servernum', '--server-args=-screen 0 2000x1300x24', 'WebKitWebDriver'];
  const child = spawn('xvfb-run', [...command, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, TMPDIR: home, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const kill = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid);
  process.once('exit', kill);
  // A detached group does not hear Ctrl+C.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  return {
    address: `http://127.0.0.1:${port}`,
    async stop() {
      kill();
      await exited;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

function driverFor(session, stop) {
  const post = (path, body = {}) => request('POST', session + path, body);
  const mouse = (...actions) => post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const to = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  const strike = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  return {
    visit: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    run: (action, ...args) => post('/execute/sync', { script: `return (${action})(...arguments)`, args }),
    press: (point) => mouse(to(point), { type: 'pointerDown', button: 0 }),
    move: (point) => mouse(to(point)),
    release: () => mouse({ type: 'pointerUp', button: 0 }),
    type: (text) =>
      post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [...text].flatMap(strike) }] }),
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    close: () => request('DELETE', session).finally(stop),
  };
}

export async function launchWebKit(viewport) {
  const { address, stop } = await startDriver();
  try {
    await eventually('WebKitWebDriver answers', () => fetch(`${address}/status`).catch(() => false));
    const { sessionId } = await request('POST', `${address}/session`, { capabilities: {} });
    const session = `${address}/session/${sessionId}`;
    const driver = driverFor(session, stop);
    const toolbar = await driver.run(() => outerHeight - innerHeight);
    const resize = ({ width, height }) =>
      request('POST', `${session}/window/rect`, { width, height: height + toolbar });
    await resize(viewport);
    return { ...driver, resize };
  } catch (error) {
    await stop();
    throw error;
  }
}
