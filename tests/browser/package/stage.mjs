// The repository as it would be after ci/release, for npm to install. What is committed in web/release may be older.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { inCheckout } from '../support/server.mjs';

/** What npm and git go by, and enough besides to show that the package leaves it out. */
const COPIED =
  'package.json package-lock.json .npmrc .gitignore .gitattributes LICENSE README.md assets ci web';

/** Returns its folder. */
export function stageRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'gardenling-release-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  const options = { recursive: true, filter: (path) => path !== inCheckout('web/release') };
  for (const name of COPIED.split(' ')) cpSync(inCheckout(name), join(folder, name), options);
  cpSync(inCheckout('dist'), join(folder, 'web/release'), options);
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: folder,
      stdio: 'pipe',
    });
  git('init');
  git('add', '.');
  git('commit', '--message=Release');
  return folder;
}
