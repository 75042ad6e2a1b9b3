// One living pet. It joins a world to the page: time, senses, input, pictures, sound, events and saves.
import { Speaker } from '../audio';
import { type Choices, cleanChoices } from '../choices';
import type { Core, World } from '../core/core';
import type { PetState } from '../../public/state';
import type { Frame, Output } from '../core/protocol';
import { listen } from '../dom';
import { DEFAULT_NAME, type Site } from '../element/attributes';
import { handleGame } from '../input/game';
import { handleKeys } from '../input/keyboard';
import { handlePointer } from '../input/pointer';
import { formatLabel, type Label } from '../labels';
import { Senses } from '../page/senses';
import type { Send } from '../panel-host';
import { Saves } from '../saves/saves';
import { nextTask } from '../tasks';
import { Stage } from '../view/stage';
import type { Owner } from './owner';
import { PetFiles } from './pet-files';
import { TICKS_PER_SECOND } from './scheduler';
import { Timekeeper } from './timekeeper';

/** Milliseconds between saves while nothing else asks for one: what a crash can lose. */
const AUTOSAVE = 60_000;

/** Commands that may set the pet down on the page, or replace it, and so need fresh ledges. */
const PLACING = ['grab', 'drop', 'moveTo', 'advance'];
/** Commands that come in streams, and change nothing that another tab should wait for. */
const FLEETING = ['drag', 'steer', 'visitor'];

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

export class Pet {
  readonly world: World;
  readonly files: PetFiles;
  readonly saves: Saves;
  readonly stage: Stage;
  readonly senses: Senses;
  /** The last picture. */
  frame: Frame | undefined;
  /** What is in force: the visitor's choice, or else the site's. */
  choices!: Choices;
  readonly #time: Timekeeper;
  readonly #motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #events: [type: string, detail: unknown][] = [];
  #speaker: Speaker | undefined;
  #restored = false;
  #begun = false;
  #emitting = false;
  #saveDue = false;
  #autosaveAt = Date.now() + AUTOSAVE;

  constructor(
    readonly core: Core,
    readonly owner: Owner,
  ) {
    const { site, signal } = owner;
    this.world = core.createWorld(site.seed ?? randomSeed());
    this.#time = new Timekeeper(this.world, signal, this.wake);
    this.files = new PetFiles(core.check, owner, (file, start) =>
      this.#act(true, () => {
        file?.select();
        this.world.send('usePetFile', { start, builtIn: !file });
        this.stage.recast(file?.art ?? null);
        this.#configure();
      }),
    );
    this.saves = new Saves(this.world, owner, {
      replaced: (at) => {
        this.#time.restartAt(at);
        // Of two windows side by side, the one in use saves first, so that its pet is not the one to jump.
        this.#autosaveAt = Date.now() + AUTOSAVE * (document.hasFocus() ? 0.5 : 1.5);
        this.stage.held = false;
        this.#configure();
      },
      outdated: () => this.#saveSoon(),
    });
    this.stage = new Stage(this);
    this.senses = new Senses(this);
    signal.addEventListener('abort', () => {
      this.#speaker?.close();
      // A site's listener may have ended it from within a call that is still under way.
      queueMicrotask(() => this.world.dispose());
    });
    // Its parts are listening from now on, and need the settings.
    this.#configure();
  }

  /** Loads the pet file, then the save, and lives through the time since. */
  async restore(): Promise<void> {
    const { signal } = this.owner;
    this.senses.look(true);
    this.files.follow('graph');
    await this.files.loaded();
    await nextTask();
    if (signal.aborted) return;
    this.saves.open();
    this.#restored = true;
    this.#keepTime();
    await this.#time.catchingUp;
  }

  /** Shows the first picture, and sets the pet going. */
  begin(): void {
    const { signal } = this.owner;
    const reconfigure = () => this.reconfigure();
    listen(document, 'visibilitychange', signal, () => {
      this.#act(false, () => this.#configure());
      if (document.hidden) this.#saveNow();
    });
    // A hidden tab has saved already, and its older world must not replace the one being watched.
    listen(window, 'pagehide', signal, () => document.hidden || this.#saveNow());
    listen(window, 'pageshow', signal, reconfigure);
    listen(this.#motionQuery, 'change', signal, reconfigure);
    listen(window, 'storage', signal, ({ key }) => {
      if (this.saves.watches(key)) this.#act(false, () => this.saves.pullGifts());
    });
    handlePointer(this);
    handleKeys(this);
    handleGame(this);
    this.#begun = true;
    this.#configure();
    this.#time.align();
    this.#events.unshift(['ready', null]);
    this.#settle(true);
  }

  /** The last call before the element lets go of it. */
  leave(): void {
    if (this.#restored) this.#saveNow();
  }

  /** For commands that change nothing. */
  readonly ask: Send = (name, args) => this.world.send(name, args);

  /** For all others. The picture, sounds, events and a save follow. */
  readonly send: Send = (name, args) => {
    // A round that nobody can see would waste a token.
    if ('action' in args && args.action === 'play' && name === 'fair' && !this.stage.showing)
      return { ok: false, reason: 'hidden' } as never;
    if (FLEETING.includes(name)) return this.#step(false, () => this.world.send(name, args));
    if (document.hidden) this.#saveSoon();
    if (name !== 'advance') return this.#act(PLACING.includes(name), () => this.world.send(name, args));
    // Real time is left out of it, so that it adds exactly what was asked.
    this.#time.align();
    return this.#act(true, () => {
      const reply = this.world.send(name, args);
      this.#time.align();
      return reply;
    });
  };

  readonly label: Label = (key, values) =>
    formatLabel(this.owner.element.labels, key, { name: this.choices.name, ...values });

  /** Brings the pet up to the present. */
  readonly wake = (): void => {
    if (this.owner.signal.aborted) return;
    this.senses.look();
    this.#step(false, () => this.senses.noteVisitor());
    if (Date.now() > this.#autosaveAt && this.#time.running) this.#saveSoon();
  };

  get reducedMotion(): boolean {
    return this.#motionQuery.matches;
  }

  get running(): boolean {
    return this.#time.running;
  }

  state(): PetState {
    this.senses.locate();
    return this.ask('state', {});
  }

  changed(key: keyof Site | 'labels'): void {
    if (key === 'graph' || key === 'skin') this.files.follow(key);
    if (key === 'labels') this.stage.dock.discardPanel();
    this.reconfigure();
  }

  reconfigure(): void {
    this.#act(!!this.frame?.needsPage, () => this.#configure());
  }

  choose(changes: Partial<Choices>): void {
    this.#act(false, () => {
      this.saves.choices = cleanChoices({ ...this.saves.choices, ...changes });
      this.#configure();
      this.#saveSoon();
    });
  }

  say(text: string): void {
    this.#act(false, () => {
      if (text.trim()) this.world.send('talk', {});
      this.stage.notices.say('pet', text);
      this.stage.notices.announce(text);
    });
  }

  importSave(text: string): void {
    this.#act(true, () => {
      this.saves.import(text);
      this.#save();
    });
  }

  reset(): void {
    this.#act(true, () => {
      this.saves.reset(this.owner.site.seed ?? randomSeed());
      this.#save();
    });
  }

  /** Does something to the latest world that any tab has, on a page that is freshly seen. */
  #act<Result>(placing: boolean, action: () => Result): Result {
    this.#pull();
    this.senses.look(placing);
    this.senses.locate();
    return this.#step(true, () => {
      this.senses.noteVisitor();
      return action();
    });
  }

  #step<Result>(asked: boolean, action: () => Result): Result {
    if (this.#begun) this.#time.run();
    try {
      return action();
    } finally {
      this.#settle(asked);
    }
  }

  #configure(): void {
    const { site } = this.owner;
    const file = this.files.current;
    const name = site.name || (file?.art && file.name) || DEFAULT_NAME;
    const { sound, paused, focusMode } = site;
    const choices = { name, sound, paused, focusMode, hidden: false, motion: false, folded: false };
    this.choices = Object.assign(choices, this.saves.choices);
    const still = this.reducedMotion && !choices.motion;
    const view = this.stage.arrange(still);
    this.world.send('configure', {
      garden: site.garden !== 'none',
      view,
      outings: site.outings === 'on' && site.garden === 'dock',
      earn: site.earn === 'on',
      pace: site.pace,
      care: site.care,
      time: site.time,
      mortal: site.mortal,
      paused: choices.paused,
      still,
      scale: site.scale,
      lent: site.gifts,
      album: site.album,
    });
    this.senses.locate();
  }

  #keepTime(): void {
    const { choices, stage } = this;
    this.#time.set(!document.hidden && stage.inSight(!!this.frame?.needsPage), choices.paused);
    if (choices.sound && this.running) {
      this.#speaker ??= new Speaker(this.core);
    } else {
      this.#speaker?.close();
      this.#speaker = undefined;
    }
  }

  /** Shows and tells what has happened, and sleeps until there is more. */
  #settle(asked: boolean): void {
    if (!this.#begun || this.owner.signal.aborted) return;
    this.#keepTime();
    const wasOut = this.frame?.needsPage;
    let frame = this.#draw(asked);
    // The game takes the whole garden, and gives it back.
    if (this.stage.follow(frame.playing)) {
      this.#configure();
      frame = this.#draw(asked);
    }
    if (frame.needsPage !== wasOut) this.#keepTime();
    const output = this.world.output();
    this.stage.tell(output, asked);
    this.#speaker?.play(output.sounds);
    // The panel's meters and the page's ledges change although the picture does not.
    const watchful = this.stage.dock.panelOpen || frame.needsPage;
    this.#time.sleep(Math.min(frame.wake, watchful ? TICKS_PER_SECOND : Infinity), frame.smooth);
    this.#report(output);
  }

  #draw(asked: boolean): Frame {
    this.frame = this.world.frame();
    this.stage.draw(this.frame, asked);
    return this.frame;
  }

  #report({ records, saveDue }: Output): void {
    if (saveDue) this.#saveSoon();
    for (const record of records) this.#events.push([record.type, record]);
    this.#emit();
  }

  /** Listeners may call the pet again, and the events of those calls then wait their turn. */
  #emit(): void {
    if (this.#events.length === 0 || this.#emitting || !this.#begun) return;
    this.#emitting = true;
    for (const [type, detail] of this.#events) this.owner.emit(type, detail);
    this.#events.length = 0;
    this.#emitting = false;
  }

  #pull(): void {
    if (this.#restored) this.saves.pull(this.frame?.playing || this.stage.held);
  }

  #saveSoon(): void {
    if (this.#saveDue) return;
    this.#saveDue = true;
    queueMicrotask(() => {
      if (this.#saveDue && !this.owner.signal.aborted) this.#saveNow();
    });
  }

  #saveNow(): void {
    this.#save();
    this.#emit();
  }

  #save(): void {
    this.#pull();
    this.#keepTime();
    this.saves.push(this.#time.moment);
    this.#saveDue = false;
    this.#autosaveAt = Date.now() + AUTOSAVE;
    this.#events.push(['save', { text: this.saves.export() }]);
  }
}
