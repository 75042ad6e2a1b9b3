// Installs the checkout's last commit, which npm clones and builds. Uncommitted changes are not in it.
import { existsSync } from 'node:fs';
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useBrowser } from '../support/harness.mjs';
import { inCheckout } from '../support/server.mjs';
import { run, testInstalledPackage, useConsumer } from './consumer.mjs';

const checkout = inCheckout('');
const skip = !existsSync(inCheckout('.git')) && 'this is not a git checkout';

describe('installed from a git URL', { skip }, () => {
  const folder = useConsumer(async () => {
    const commit = await run(checkout, 'git', 'rev-parse', 'HEAD');
    return `git+${pathToFileURL(checkout)}#${commit.trim()}`;
  });
  testInstalledPackage(useBrowser(), folder);
});
