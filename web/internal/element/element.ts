// <garden-pet>: turns attributes and calls into requests to its engine.
import type {
  Birds,
  Fair,
  FriendOptions,
  GardenPetElement,
  PetMembers,
  TossOptions,
} from '../../public/element';
import { GardenlingError, type Problem } from '../../public/errors';
import type { GiftId } from '../../public/gifts';
import type { SayOptions, Target, TourEnd, TourStep } from '../../public/guide';
import type { Labels } from '../../public/options';
import type { Outcome, PetState } from '../../public/state';
import { warnOfNoGarden } from '../base/advice';
import type { Commands } from '../../generated/commands';
import type { PetEngine } from '../engine/engine';
import { DEFAULT_NAME } from '../settings/site';
import { TICKS_PER_SECOND } from '../base/ticks';
import { reserveRoom } from '../view/inline-room';
import {
  birdId,
  checkedLabels,
  demand,
  giftIds,
  isOptions,
  keywordOf,
  textOf,
  wordOf,
} from '../base/arguments';
import {
  ATTRIBUTES,
  attributeName,
  attributeText,
  defaultSite,
  readAttribute,
  readPreset,
} from '../settings/attributes';
import { Connection } from './connection';
import { checkedSpeech, checkedSteps, checkedTarget } from './guiding';
import { AUTOMATIC, COME_BACK, enrol, type Returning, roster, TAG } from './roster';

/** Seconds: a week, which takes some seconds to run. */
const LONGEST_ADVANCE = 7 * 24 * 3600;

// Made on demand, since HTMLElement may not exist.
const createClass = () =>
  class GardenPet extends HTMLElement implements PetMembers {
    static observedAttributes = ATTRIBUTES.map(attributeName);

    readonly #self = this as unknown as GardenPetElement;
    readonly #site = defaultSite();
    #connection = new Connection(this, this.#site, this.attachShadow({ mode: 'open' }), {});

    static {
      for (const key of ATTRIBUTES) {
        if (key === 'labels') continue;
        Object.defineProperty(this.prototype, key, {
          configurable: true,
          get(this: GardenPet) {
            const unset = {
              gifts: this.getAttribute(key) ?? 'starter',
              album: this.getAttribute(key) ?? 'all',
              look: this.#site.look || 'pim',
              name: this.#site.name || DEFAULT_NAME,
              storage: this.#connection.storageKey,
            };
            return unset[key as keyof typeof unset] ?? this.#site[key];
          },
          set(this: GardenPet, value: unknown) {
            const text = attributeText(key, value);
            if (text === null) this.removeAttribute(attributeName(key));
            else this.setAttribute(attributeName(key), text);
          },
        });
      }
    }

    constructor() {
      super();
      this.#reserveRoom();
    }

    connectedCallback(): void {
      // A copy of the page holds a copy of the automatic pet, and the pet itself is coming back.
      if (this.hasAttribute(AUTOMATIC) && !(COME_BACK in this)) return this.remove();
      // A framework may have set properties before the element was defined, and they would hide its own.
      for (const key of ATTRIBUTES) {
        if (!Object.hasOwn(this, key)) continue;
        const value: unknown = Reflect.get(this, key);
        Reflect.deleteProperty(this, key);
        Reflect.set(this, key, value);
      }
      for (const other of roster as Set<unknown> as Set<GardenPet>) {
        if (other === this || !other.hasAttribute(AUTOMATIC)) continue;
        other.remove();
        other.#close();
        if (this.#self.storage !== 'none') this.#connection.retained.save ??= other.#connection.retained.save;
      }
      enrol(this.#self, true);
      this.#connection.open();
    }

    disconnectedCallback(): void {
      enrol(this.#self, false);
      const connection = this.#connection;
      // An element that is only being moved is back by then.
      queueMicrotask(() => {
        if (!this.isConnected) (this as Returning)[COME_BACK]?.();
        if (!this.isConnected && connection === this.#connection) this.#close();
      });
    }

    override remove(): void {
      if (COME_BACK in this) (this as Returning)[COME_BACK] = undefined;
      super.remove();
    }

    attributeChangedCallback(name: string, old: string | null, text: string | null): void {
      if (old === text) return;
      const key = ATTRIBUTES.find((key) => attributeName(key) === name)!;
      readAttribute(this.#site, key, text);
      if (key === 'preset' || this.#site.preset !== 'none') readPreset(this.#site, this);
      if (key === 'graph') delete this.#connection.retained.graph;
      if ((key === 'garden' || key === 'hidden') && !this.#connection.engine) this.#reserveRoom();
      this.#connection.changed(key === 'preset' ? 'graph' : key);
    }

    #reserveRoom(): void {
      const { garden, hidden } = this.#site;
      reserveRoom(this.#connection.shadow, garden === 'inline' && !hidden);
    }

    #close(): void {
      this.#connection = this.#connection.close();
      this.#reserveRoom();
      // A listener for the last save may have put it back.
      if (this.isConnected) this.#connection.open();
    }

    #sendNow<Name extends keyof Commands>(name: Name, args: Commands[Name][0]): Outcome {
      if (!WITH_HOME && name === 'fair') warnOfNoGarden('fair');
      return this.#connection.now().send(name, args) as Outcome;
    }

    #sendLater<Name extends keyof Commands>(name: Name, args: Commands[Name][0]): void {
      this.#connection.later((engine) => engine.send(name, args));
    }

    /** For the members that answer later. */
    #promise<Result>(call: (engine: PetEngine) => Promise<Result>): Promise<Result> {
      return new Promise((resolve, reject) => {
        this.#connection.later((engine) => resolve(new Promise((settle) => settle(call(engine)))));
        this.ready.catch(reject);
      });
    }

    get ready(): Promise<void> {
      return this.#connection.ready;
    }

    get state(): PetState | null {
      return this.#connection.engine?.state() ?? null;
    }

    get owned(): GiftId[] {
      const engine = this.#connection.now();
      return WITH_HOME ? (engine.query('gifts', {}).owned as GiftId[]) : [];
    }

    get labels(): Labels {
      return this.#connection.engine?.labels.all ?? this.#connection.labels;
    }

    set labels(labels: Labels | string) {
      if (typeof labels === 'string') {
        this.setAttribute('labels', labels);
        return;
      }
      this.#connection.labels = checkedLabels(labels);
      this.#connection.changed('labels');
    }

    readonly birds: Birds = {
      spawn: (options) => {
        demand(isOptions(options), "spawn needs options, such as { stage: 'teen' }.");
        const { stage, spring } = { ...options };
        const outcome = this.#connection.now().send('spawnBird', {
          stage: stage == null ? undefined : keywordOf(stage, 'stage'),
          spring: !!spring,
        });
        if (outcome.ok) return outcome.id!;
        throw new GardenlingError('refused', `No bird can be spawned: ${outcome.reason}.`);
      },
      grow: (id) => this.#sendNow('bird', { action: 'grow', id: birdId(id) }),
      setLeader: (id, leader) => {
        const named = leader == null || typeof leader === 'number' ? leader : keywordOf(leader, 'leader');
        return this.#sendNow('bird', { action: 'setLeader', id: birdId(id), leader: named });
      },
      feed: (id, item) =>
        this.#sendNow('bird', { action: 'feed', id: birdId(id), item: keywordOf(item, 'item') }),
      wake: (id) => this.#sendNow('bird', { action: 'wake', id: birdId(id) }),
      poke: (id) => this.#sendNow('bird', { action: 'poke', id: birdId(id) }),
      dismiss: (id) => this.#sendNow('bird', { action: 'dismiss', id: birdId(id) }),
    };

    readonly fair: Fair = {
      play: () => this.#sendNow('fair', { action: 'play' }),
      invite: () => this.#sendNow('fair', { action: 'invite' }),
      give: (item) => this.#sendNow('fair', { action: 'give', item: keywordOf(item, 'item') }),
      begin: () => this.#sendNow('fair', { action: 'begin' }),
      excite: () => this.#sendNow('fair', { action: 'excite' }),
      end: (good) => {
        demand(Object(good) !== good, 'end needs true or false.');
        return this.#sendNow('fair', { action: 'end', good: !!good });
      },
    };

    unlock(...ids: GiftId[]): void {
      if (!WITH_HOME) warnOfNoGarden('unlock');
      this.#connection.changeGifts('unlock', ids);
    }

    lock(...ids: GiftId[]): void {
      if (!WITH_HOME) warnOfNoGarden('lock');
      this.#connection.changeGifts('lock', ids);
    }

    async loadGraph(source: string | URL | object): Promise<{ warnings: Problem[] }> {
      demand(
        source != null && /string|object/.test(typeof source),
        'loadGraph needs a URL, an #id or an object.',
      );
      return this.#promise((engine) => engine.files.load(source, 'page'));
    }

    moveTo(x: number, y: number): void {
      demand(Number.isFinite(x) && Number.isFinite(y), 'moveTo needs two numbers, in viewport pixels.');
      this.#sendLater('moveTo', { x, y });
    }

    toss(kind: string, from?: TossOptions): Outcome {
      demand(typeof kind === 'string', "toss needs 'ball' or 'treat'.");
      const { x, y, vx, vy } = { ...from };
      const sensible =
        typeof (from ?? {}) === 'object' && [x, y, vx, vy].every((n) => Number.isFinite(n ?? 0));
      demand(sensible, 'toss takes { x, y, vx, vy } as numbers, in viewport pixels and pixels a second.');
      const outcome = this.#sendNow('toss', { kind: wordOf(kind), x, y, vx, vy });
      return outcome.ok ? { ok: true } : outcome;
    }

    async addFriend(options?: FriendOptions): Promise<number> {
      const friend = { ...options };
      const { look, coat, skin, name } = friend;
      const sensible =
        typeof (options ?? {}) === 'object' &&
        [look, coat, skin, name].every((text) => typeof (text ?? '') === 'string');
      demand(sensible, "addFriend needs options, such as { look: 'radish', name: 'Rosie' }.");
      return this.#promise((engine) => engine.friends.add(friend));
    }

    removeFriend(id: number): Outcome {
      demand(Number.isInteger(id), 'removeFriend needs the id that addFriend gave.');
      return this.#connection.now().friends.remove(id);
    }

    goHome(): void {
      this.#sendLater('goHome', {});
    }

    async say(given: string, options?: SayOptions): Promise<string | null> {
      const text = textOf(given ?? '', 'say needs text.');
      const speech = checkedSpeech(options);
      // Most callers do not wait for it, and have been told if there is no pet.
      return this.#promise((engine) => engine.guide.say(text, ...speech)).catch(() => null);
    }

    async goTo(given: Target, options?: { scroll?: boolean }): Promise<Outcome> {
      const target = checkedTarget(given, options);
      return this.#promise(({ guide }) => (guide.tours.dismiss(), guide.trips.goTo(target, options?.scroll)));
    }

    async perform(given: string): Promise<Outcome> {
      const sprite = textOf(given, "perform needs a sprite's name.");
      return this.#promise(({ guide }) => guide.trips.perform(sprite));
    }

    async tour(given: readonly TourStep[]): Promise<TourEnd> {
      const steps = checkedSteps(given);
      return this.#promise(({ guide }) => guide.tours.begin(steps));
    }

    signal(name: string): void {
      this.#sendLater('signal', { name: textOf(name, 'signal needs a name.').normalize() });
    }

    tend(action: string): Outcome {
      return this.#sendNow('tend', { action: keywordOf(action, 'action') });
    }

    buy(item: string): Outcome {
      return this.#sendNow('buy', { item: keywordOf(item, 'item') });
    }

    use(gift: GiftId): Outcome {
      return this.#sendNow('use', { gift: giftIds([gift], this.#connection.engine?.homeFile?.ids)[0]! });
    }

    advance(seconds: number): void {
      demand(
        /number|string/.test(typeof seconds) && parseFloat(`${seconds}`) >= 0 && seconds <= LONGEST_ADVANCE,
        `advance needs 0 to ${LONGEST_ADVANCE} seconds.`,
      );
      this.#sendLater('advance', { ticks: Math.round(seconds * TICKS_PER_SECOND) });
    }

    async postcard(): Promise<Blob> {
      await this.ready;
      return this.#connection.now().postcard();
    }

    exportSave(): string {
      return this.#connection.now().saving.export();
    }

    importSave(text: string): void {
      demand(typeof text === 'string', 'importSave needs the text that exportSave gave.');
      this.#connection.later((engine) => engine.saving.import(text));
    }

    reset(): void {
      this.#connection.later((engine) => engine.saving.reset());
    }
  };

export function define(): void {
  if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, createClass());
}
