// Checks pet files and home files together, as src/cli/check.cpp does.
import type { Core } from '../internal/core/core';
import type { Verdict } from '../internal/pet-file/checker';
import { checkFile, checkIfHome } from './check';

/** Pet files may name the gifts of the first home file among them. */
export function* checkAll(
  core: Core,
  files: string[],
): Generator<{ file: string } & Pick<Verdict, 'ok' | 'problems'>> {
  const homes = files.map((file) => checkIfHome(core.checkHome, file));
  const gifts = homes.find((home) => home?.gifts)?.gifts?.flatMap(({ id, own }) => (own ? id : []));
  for (const [index, file] of files.entries()) {
    const { ok, problems } =
      homes[index] ?? checkFile((bytes, request) => core.check(bytes, { ...request, gifts }), file);
    yield { file, ok, problems };
  }
}
