// Builds one pet from its parts, starts it, and is the way in for commands and settings. loop.ts has what follows each.
import type { PetState } from '../../public/state';
import type { Choices } from '../settings/choices';
import { coatAdvice } from '../settings/coats';
import { warn } from '../base/advice';
import { HOME_FILE_ART } from '../core/frame';
import type { Core, World } from '../core/core';
import type { Frame } from '../core/protocol';
import { hasTrait } from '../core/traits';
import { canvasOf, listen } from '../base/dom';
import { guardDoubleClicks } from '../base/double-click';
import { Guide } from '../guide/guide';
import { HomeFile } from '../home-file/home-file';
import { handleGame } from '../input/game';
import { handleKeys } from '../input/keyboard';
import { handlePointer } from '../input/pointer';
import { formatLabel, type Label } from '../labels/labels';
import type { Engine, Send } from './contract';
import { GardenlingError } from '../../public/errors';
import { loadChunk } from '../base/chunks';
import { SiteLabels } from '../labels/site-labels';
import type { Host } from './host';
import { Senses } from '../page/senses';
import type { PetArt } from '../pet-file/art';
import type { Site } from '../settings/site';
import { nextTask } from '../base/tasks';
import { Stage } from '../view/stage';
import { EventQueue } from './events';
import { Friends } from './friends';
import { Intro } from './intro';
import { Loop } from './loop';
import { PetFiles } from './pet-files';
import { Saving } from '../saves/saving';
import { choicesInForce, seedOf, worldSettings } from './settings';
import { Timekeeper } from './timekeeper';

export class PetEngine implements Engine {
  readonly site: Site;
  readonly signal: AbortSignal;
  readonly world: World;
  readonly files: PetFiles;
  readonly friends: Friends;
  readonly labels: SiteLabels;
  /** The page-only script has none. */
  readonly homeFile: HomeFile | undefined;
  readonly saving: Saving;
  readonly stage: Stage;
  readonly senses: Senses;
  readonly guide: Guide;
  choices!: Choices;
  readonly #time: Timekeeper;
  readonly #intro: Intro;
  readonly #loop: Loop;
  readonly #motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  #coatWarning = '';

  constructor(
    readonly core: Core,
    readonly host: Host,
  ) {
    const { site, signal } = host;
    this.site = site;
    this.signal = signal;
    const world = (this.world = core.createWorld(seedOf(site)));
    const time = (this.#time = new Timekeeper(world, signal, this.wake));
    this.homeFile = WITH_HOME
      ? new HomeFile(core, host, (select) =>
          this.act(false, () => {
            select?.();
            world.send('useHomeFile', { none: !select });
            stage.home!.garden.forgetArt();
            stage.dock.panel.discard();
            this.configure();
            this.saving.saves.pullGifts();
          }),
        )
      : undefined;
    this.files = new PetFiles(this.homeFile ?? core, host, (file, start) =>
      this.act(!!this.frame, () => {
        file?.select();
        world.send('usePetFile', { start, builtIn: !file });
        this.guide.cues.read();
        stage.useArt(file?.art ?? null);
        this.configure();
      }),
    );
    this.friends = new Friends(this);
    this.labels = new SiteLabels(core, host, () => {
      stage.dock.panel.discard();
      this.rearrange();
    });
    const stage: Stage = (this.stage = new Stage(this, async () => {
      const { createPanel } = await loadChunk(import('../panel/panel'), signal);
      const { senses, homeFile } = this;
      return () => createPanel({ engine: this, stage, senses, saving, homeFile });
    }));
    const events = new EventQueue((type, detail) => host.emit(type, detail));
    const saving = (this.saving = new Saving(this, stage, time, events));
    this.senses = new Senses(this, stage);
    const guide = (this.guide = new Guide(this, stage, this.homeFile));
    const intro = (this.#intro = new Intro(this, stage, time));
    this.#loop = new Loop(this, { stage, time, saving, guide, intro, events });
    // A site's listener may have ended it from within a call that is still under way.
    signal.addEventListener('abort', () => queueMicrotask(() => world.dispose()));
    // Its parts are listening from now on.
    this.#settleChoices();
  }

  /** Finds room on the page, loads the site's files, then the save, and lives through the time since. */
  async restore(): Promise<void> {
    const { stage, signal } = this;
    // Code is slow the first time that it runs, so each of these has a task of its own.
    const steps: (() => unknown)[] = [
      () => stage.layer.attach(),
      () => stage.layer.measure(false),
      () => stage.arrange(false),
      () => this.configure(),
      () => stage.map.open(),
      () => stage.map.measures,
      () => this.configure(),
      () => {
        this.homeFile?.load();
        this.files.loadAttributes('graph');
        return Promise.all([this.files.loaded(), this.labels.read(), this.host.store.ready]);
      },
      () => (this.#checkCoat(), this.saving.open()),
      () => (this.#loop.keepTime(), this.#time.catchingUp),
      () => (this.world.send('startNewGraph', {}), this.friends.loadAttribute()),
      () => this.#listen(),
      () => this.configure(),
      () => (this.world.frame(), stage.placeNotices()),
    ];
    for (const step of steps) {
      await nextTask();
      signal.throwIfAborted();
      await step();
    }
    await nextTask();
    signal.throwIfAborted();
  }

  #listen(): void {
    const { signal } = this.host;
    listen(document, 'visibilitychange', signal, this.rearrange);
    listen(window, 'pageshow', signal, this.rearrange);
    listen(this.#motionQuery, 'change', signal, this.rearrange);
    this.saving.watchPage();
    handlePointer(this, this.stage, this.senses);
    handleKeys(this, this.stage);
    for (const root of [this.stage.layer.root, this.host.shadow]) guardDoubleClicks(root, signal);
    if (WITH_HOME) handleGame(this);
  }

  /** Shows the first picture, and sets the pet going. */
  begin(): void {
    this.configure();
    this.#loop.begin();
  }

  /** The last call before the host lets go of it. */
  leave(): void {
    this.saving.now();
  }

  readonly query: Send = (name, args) => {
    this.saving.refresh();
    if (name === 'hit') this.#loop.joinPlayback();
    return this.world.send(name, args);
  };

  readonly send: Send = (name, args) => {
    const command = { name, args };
    if (hasTrait(command, 'streams')) return this.#loop.step(false, () => this.world.send(name, args));
    if (hasTrait(command, 'postponesHello')) this.#intro.postpone();
    if (hasTrait(command, 'bringsOut') && !document.hidden && this.stage.inSight(true)) {
      // The time that it spent unseen comes first, or it would live through its outing in that.
      this.#time.set(true, this.choices.paused);
      const rest = hasTrait(command, 'waits') && this.#time.catchingUp;
      if (rest) return void rest.then(() => this.signal.aborted || this.send(name, args)) as never;
    }
    const skipsTime = hasTrait(command, 'skipsTime');
    if (skipsTime) this.#time.align();
    return this.act(hasTrait(command, 'places'), () => {
      const reply = this.world.send(name, args);
      this.saving.noteCommand(command, reply);
      if (skipsTime) this.#time.align();
      return reply;
    });
  };

  readonly label: Label = (key, values) =>
    formatLabel(this.labels.all, key, { name: this.choices.name, ...values }, this.homeFile?.label(key));

  get prefersReducedMotion(): boolean {
    return this.#motionQuery.matches;
  }

  get frame(): Frame | undefined {
    return this.#loop.frame;
  }

  get running(): boolean {
    return this.#time.running;
  }

  state(): PetState {
    this.#loop.joinPlayback();
    this.senses.locate();
    return this.query('state', {});
  }

  changed(key: keyof Site): void {
    if (key === 'graph' || key === 'skin') this.files.loadAttributes(key);
    // A script may be about to set the other of the two.
    if (key === 'look' || key === 'coat') queueMicrotask(() => this.#checkCoat());
    if (key === 'friends') this.friends.loadAttribute();
    if (WITH_HOME && key === 'home') {
      this.homeFile!.load();
      // Its nodes may name the home's gifts.
      this.files.loadAttributes('skin');
    }
    if (key === 'labels') return void this.labels.read();
    if (key === 'tabs') this.stage.dock.panel.discard();
    this.#reconfigure();
  }

  #checkCoat(): void {
    const { look, coat } = this.site;
    const advice = coatAdvice(look || 'pim', coat);
    const warning = advice && `coat="${coat}" is ignored. ${advice}`;
    if (warning && warning !== this.#coatWarning) warn(warning);
    this.#coatWarning = warning;
  }

  readonly rearrange = (): void => {
    if (this.frame) this.#reconfigure();
  };

  #reconfigure(): void {
    this.act(false, () => this.configure());
  }

  repaint(): void {
    this.#loop.repaint();
  }

  choose(changes: Partial<Choices>): void {
    // The visitor has found the house, and needs no more telling.
    if (changes.folded === false && this.#intro.speaking) this.stage.notices.say('pet', '');
    this.act(false, () => {
      this.saving.saves.choose(changes);
      this.configure();
    });
  }

  artOf(id: number): PetArt | null {
    if (WITH_HOME && id === HOME_FILE_ART) return this.homeFile!.art;
    return id ? this.friends.artOf(id) : (this.files.current?.art ?? null);
  }

  icon(sprite: string): HTMLCanvasElement {
    const own = this.homeFile?.icon(sprite) ?? sprite;
    return typeof own === 'string' ? canvasOf(this.core.sprite(own) ?? new ImageData(1, 1)) : own;
  }

  async postcard(): Promise<Blob> {
    if (WITH_HOME && this.site.garden !== 'none') {
      const { postcardOf } = await loadChunk(import('../postcard/postcard'), this.signal);
      return postcardOf(this, this.homeFile!);
    }
    throw new GardenlingError('refused', 'There is no garden to put on a postcard.');
  }

  moment(): number {
    this.#loop.keepTime();
    return this.#time.moment;
  }

  replaceWorld(replace: () => void): void {
    this.#intro.postpone();
    this.act(true, replace);
  }

  readonly wake = (): void => {
    if (this.signal.aborted) return;
    this.senses.look();
    this.#loop.step(false, () => this.senses.noteVisitor());
    if (this.running) this.saving.autosave();
  };

  act<Result>(placing: boolean, action: () => Result): Result {
    this.saving.pull();
    this.senses.look(placing);
    this.senses.locate();
    return this.#loop.step(true, () => {
      this.senses.noteVisitor();
      return action();
    });
  }

  configure(): void {
    this.#settleChoices();
    const reducedMotion = this.prefersReducedMotion && !this.choices.motion;
    this.world.send('configure', {
      ...this.homeFile?.offer(),
      ...worldSettings(this.site, this.choices, reducedMotion),
      ...this.stage.arrange(reducedMotion),
    });
    this.senses.locate();
    this.senses.look();
  }

  #settleChoices(): void {
    const file = this.files.current;
    this.choices = choicesInForce(
      this.site,
      (file?.art && file.name) || undefined,
      this.saving.saves.choices,
    );
  }
}
