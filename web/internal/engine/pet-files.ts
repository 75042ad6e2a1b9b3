// Which pet file a pet runs. The latest request wins, and one that fails leaves the old file running.
import { GardenlingError } from '../../public/errors';
import { warn } from '../base/advice';
import { type Checker, describeProblem, type Problem } from '../pet-file/checker';
import { type LoadedPet, loadPetFile } from '../pet-file/load';
import type { Host } from './host';

type Start = 'page' | 'stay';
type Source = string | object;

interface FileChecker {
  check: Checker;
  /** Set while a home file, whose gifts it must know, is on its way. */
  loading?: Promise<void>;
}

/** More would bury the site's own messages. */
const MOST_WARNINGS = 5;

export class PetFiles {
  /** Null for the built-in pet. */
  current: LoadedPet | null = null;
  readonly #checker: FileChecker;
  readonly #host: Host;
  readonly #use: (file: LoadedPet | null, start: Start) => void;
  #request: { source: Source; start: Start; loading: AbortController } | undefined;
  #latest: Promise<unknown> | undefined;

  constructor(checker: FileChecker, host: Host, use: (file: LoadedPet | null, start: Start) => void) {
    this.#checker = checker;
    this.#host = host;
    this.#use = use;
    host.signal.addEventListener('abort', () => {
      this.#cancel('The pet was removed.');
      this.current?.art?.dispose();
    });
  }

  /** Settles when the latest request has. */
  loaded(): Promise<unknown> | undefined {
    return this.#latest;
  }

  /** Loads what the attributes name. A new skin alone keeps the graph, and leaves the pet where it is. */
  loadAttributes(changed: 'graph' | 'skin'): void {
    const { site, retained } = this.#host;
    const pending = changed === 'skin' ? this.#request : undefined;
    const source = pending?.source ?? retained.graph ?? site.graph;
    const start = pending?.start ?? (changed === 'graph' && source ? 'page' : 'stay');
    this.#latest = this.load(source, start).then(
      ({ warnings }) => warnings.slice(0, MOST_WARNINGS).forEach((problem) => warn(describeProblem(problem))),
      (error: GardenlingError) => error.code === 'superseded' || this.#host.report(error),
    );
  }

  load(source: Source, start: Start): Promise<{ warnings: Problem[] }> {
    const loading = this.#load(source, start);
    this.#latest = loading.catch(() => undefined);
    return loading;
  }

  #cancel(why: string): void {
    this.#request?.loading.abort(new GardenlingError('superseded', why));
  }

  async #load(source: Source, start: Start): Promise<{ warnings: Problem[] }> {
    const { site, element, retained } = this.#host;
    this.#cancel('Another pet file was asked for since.');
    const request = (this.#request = { source, start, loading: new AbortController() });
    const { signal } = request.loading;
    const homeLoaded = async () => {
      while (this.#checker.loading) await this.#checker.loading;
    };
    try {
      const beforeVerdict = this.#checker.loading && homeLoaded;
      const options = { skin: site.skin, root: element.getRootNode(), signal, beforeVerdict };
      const file =
        source || site.skin ? await loadPetFile(this.#checker.check, source || null, options) : null;
      if (this.#checker.loading) await homeLoaded();
      if (signal.aborted) file?.art?.dispose();
      signal.throwIfAborted();
      const old = this.current;
      this.current = file;
      retained.graph = source === site.graph ? undefined : source;
      this.#use(file, start);
      old?.art?.dispose();
      return { warnings: file?.warnings ?? [] };
    } finally {
      if (this.#request === request) this.#request = undefined;
    }
  }
}
