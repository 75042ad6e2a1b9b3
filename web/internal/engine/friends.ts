// The friends that a site lends, by attribute or by call, and the art that they bring.
import { LOOK_IDS } from '../../generated/catalogue';
import type { FriendOptions } from '../../public/element';
import { GardenlingError } from '../../public/errors';
import type { Outcome } from '../../public/state';
import { unknownName } from '../base/advice';
import { spelled, splitList } from '../base/keywords';
import { coatAdvice, coatIndex } from '../settings/coats';
import type { Engine } from './contract';
import type { PetArt } from '../pet-file/art';
import { loadPetFile } from '../pet-file/load';

function optionsOf(entry: string): FriendOptions {
  if (/\.(png|gif|webp|jpe?g)([?#]|$)/i.test(entry)) return { skin: entry };
  if (/[./#]/.test(entry)) return { graph: entry };
  // Such as black-cat.
  const [, coat, look] = /^(?:(.+)-)?(.+)/s.exec(entry)!;
  return { look: look as FriendOptions['look'], coat };
}

export class Friends {
  readonly #engine: Engine;
  readonly #art = new Map<number, PetArt | null>();
  /** The art of the friend who is being added, whose first picture comes before its id. */
  #arriving: PetArt | null = null;
  /** What the attribute has brought. An id is undefined for an entry that failed. */
  #listed: { entry: string; id: Promise<number | void> }[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.signal.addEventListener('abort', () => this.#art.forEach((art) => art?.dispose()));
  }

  artOf(id: number): PetArt | null {
    return this.#art.get(id) ?? this.#arriving;
  }

  /** Friends that the attribute named before, and still does, stay as they are. */
  loadAttribute(): void {
    const { host } = this.#engine;
    const leaving = this.#listed;
    const entries = splitList(host.site.friends).map((entry) => {
      const at = leaving.findIndex((old) => old.entry === entry);
      return at < 0 ? entry : leaving.splice(at, 1)[0]!;
    });
    const gone = Promise.all(
      leaving.map(({ id }) => id.then((id) => id && !host.signal.aborted && this.remove(id))),
    );
    const report = (error: unknown) => void (host.signal.aborted || host.report(error));
    // Those who leave make room first.
    const add = (entry: string) =>
      leaving.length > 0 ? gone.then(() => this.add(optionsOf(entry))) : this.add(optionsOf(entry));
    this.#listed = entries.map((entry) =>
      typeof entry === 'string' ? { entry, id: add(entry).catch(report) } : entry,
    );
  }

  async add({ look: given, coat: givenCoat, graph, skin, name }: FriendOptions): Promise<number> {
    const { host, core, send } = this.#engine;
    const { signal } = host;
    const look = spelled(given || 'pim', LOOK_IDS);
    if (!look)
      throw new GardenlingError(
        'bad-argument',
        `${unknownName(given!, 'look', LOOK_IDS)} It may be ${LOOK_IDS.join(', ')}.`,
      );
    const coat = givenCoat ?? '';
    const advice = coatAdvice(look, coat);
    if (advice)
      throw new GardenlingError('bad-argument', `"${coat}" is not a coat of the ${look}. ${advice}`);
    const root = host.element.getRootNode();
    const source = graph instanceof URL ? graph.href : graph;
    const file = graph || skin ? await loadPetFile(core.check, source ?? null, { skin, root, signal }) : null;
    if (signal.aborted) file?.art?.dispose();
    signal.throwIfAborted();

    const art = (this.#arriving = file?.art ?? null);
    file?.select();
    const outcome = send('addFriend', {
      look,
      coat: coatIndex(look, coat),
      name: name ?? (art ? file?.name : undefined),
      file: !!file,
    });
    this.#arriving = null;
    if (outcome.ok) {
      this.#art.set(outcome.id!, art);
      return outcome.id!;
    }
    art?.dispose();
    throw new GardenlingError('refused', `No friend can be added: ${outcome.reason}.`);
  }

  remove(id: number): Outcome {
    const outcome = this.#engine.send('removeFriend', { id });
    if (!outcome.ok) return outcome as Outcome;
    this.#art.get(id)?.dispose();
    this.#art.delete(id);
    return outcome;
  }
}
