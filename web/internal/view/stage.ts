// Everything of one pet that is seen, and where it lies on screen.
import { layerBox, overlapOf, overlaps, sharedArea } from '../base/boxes';
import type { Box, Frame, Output, Page, Role, Settings } from '../core/protocol';
import { clamp, make, until } from '../base/dom';
import type { PetArt } from '../pet-file/art';
import { millisecondsIn } from '../base/ticks';
import { Dock } from './dock';
import { Figures } from './figures';
import { Handle } from './handle';
import { HomeView } from './home';
import type { Engine } from '../engine/contract';
import { PageMap } from '../page/map';
import { reserveRoom } from './inline-room';
import { Layer } from './layer';
import { News } from './news';
import { Notices } from './notices';
import type { LoadPanel } from './panel-box';
import { PauseButton } from './pause-button';
import { ToastPlace } from './toast-place';
import { Tray } from './tray';

const LARGEST_SCALE = 8;

/** What the core must know of the layout. */
export type Arrangement = Pick<Settings, 'view' | 'window' | 'folded' | 'scale' | 'hidden'>;

export class Stage {
  readonly layer: Layer;
  readonly map: PageMap;
  readonly dock: Dock;
  /** The page-only script has none. */
  readonly home: HomeView | undefined;
  readonly figures: Figures;
  readonly notices: Notices;
  /** The page-only script has none. */
  readonly news: News | undefined;
  readonly handle: Handle;
  readonly tray: Tray;
  /** Holds the pointer during a drag. */
  readonly grip = make('div', { class: 'grip' });
  /** True while the page has a modal up, and all of ours has made way. */
  yielding = false;
  readonly #engine: Engine;
  readonly #element: HTMLElement;
  readonly #themes: HTMLElement[];
  readonly #toast = WITH_HOME ? new ToastPlace() : undefined;
  readonly #pause: PauseButton;
  #frame: Frame | undefined;
  /** Friends take turns with one bubble. */
  #speakingFriend: number | undefined;
  /** The layer is out of view when its iframe is. */
  #layerInView = true;
  /** The site has given the element `display: none`. */
  #undisplayed = false;

  constructor(engine: Engine, loadPanel: LoadPanel) {
    const { element, shadow } = engine.host;
    const { signal, rearrange } = (this.#engine = engine);
    this.#element = element;
    // A bubble that has yet to fade would keep the whole pet in memory.
    signal.addEventListener('abort', () => {
      for (const root of [layer.root, shadow]) for (const fade of root.getAnimations()) fade.cancel();
    });
    const layer = (this.layer = new Layer(signal, rearrange, shadow.mode));
    this.map = new PageMap(engine, layer);
    this.dock = new Dock(engine, loadPanel);
    this.figures = new Figures((id) => engine.artOf(id));
    this.home = WITH_HOME
      ? new HomeView(engine, element, shadow, () => this.dock.closeSheet(), {
          toggle: () => this.dock.toggleLent(),
          say: (text) => {
            this.notices.say('pet', text);
            this.notices.announce(text);
            this.placeNotices();
          },
        })
      : undefined;
    this.handle = new Handle(engine.label);
    this.tray = new Tray(engine);
    this.#pause = new PauseButton(engine);
    this.dock.element.append(this.#pause.element);
    this.notices = new Notices(engine, () => layer.screen);
    this.news = WITH_HOME ? new News(engine, this.notices) : undefined;
    const onPage = [this.figures.element, ...this.handle.elements, this.grip];
    layer.element.append(layer.pane(this.dock.element), ...onPage, layer.pane(this.notices.element));
    this.#themes = this.home ? [layer.element, this.home.inline] : [layer.element];
    for (const theme of this.#themes) theme.style.visibility = 'hidden';

    until(signal, new MutationObserver(rearrange)).observe(element, { attributeFilter: ['style', 'class'] });
    until(signal, new ResizeObserver(rearrange)).observe(element);
    if (window === top) return;
    const noteSight = (entries: IntersectionObserverEntry[]) => {
      this.#layerInView = entries.at(-1)!.isIntersecting;
      rearrange();
    };
    until(signal, new IntersectionObserver(noteSight)).observe(layer.host);
  }

  /** Whether the site and the visitor both let the pet be seen. */
  get showing(): boolean {
    return !this.#engine.site.hidden && !this.#undisplayed && !this.#engine.choices.hidden;
  }

  /** Whether a bubble or the focus ring must be kept with a figure, picture by picture. */
  get followsFigures(): boolean {
    return this.notices.showing || this.layer.root.activeElement === this.handle.button;
  }

  inSight(anythingOut: boolean): boolean {
    const onlyInline = !!this.home?.isInline && !anythingOut && !this.dock.panelOpen;
    return this.showing && this.#layerInView && (!onlyInline || !!this.home?.inView);
  }

  /** Lays everything out for the present settings. */
  arrange(reducedMotion: boolean): Arrangement {
    const { site, label } = this.#engine;
    const choices = this.#engine.choices;
    const { dock, home, layer } = this;
    const inline = site.garden === 'inline' && !choices.hidden;
    reserveRoom(this.#engine.host.shadow, inline && !site.hidden);
    this.#undisplayed = getComputedStyle(this.#element).display === 'none';
    const hiddenBySite = (layer.element.hidden = site.hidden || this.#undisplayed);
    layer.element.ariaLabel = label('dock.region');
    layer.attach();
    layer.copyFrom(this.#element);
    layer.measure(dock.panelOpen);
    this.map.begin(layer.screen.box);
    this.yielding = !hiddenBySite && this.map.modal();
    layer.element.classList.toggle('yielding', this.yielding);
    const scheme = this.map.scheme();
    for (const { classList } of this.#themes) {
      classList.toggle('dark', scheme === 'dark');
      classList.toggle('still', reducedMotion);
      classList.toggle('focus-mode', choices.focusMode);
      classList.toggle('playing', dock.playing);
    }
    this.figures.element.hidden = this.notices.element.hidden = choices.hidden;
    this.#pause.show();
    this.handle.show(!choices.hidden && !choices.focusMode);

    const { element: small } = dock.small;
    if (inline && small.parentNode !== home!.buttons) home!.buttons.prepend(small);
    if (!inline && small.parentNode !== dock.element) dock.element.prepend(small);
    dock.servesCard = !!home?.fit();
    dock.arrange(
      layer.screen,
      hiddenBySite ? null : this.map,
      inline,
      dock.panelOpen && home ? home.buttonsOn(layer.screen.box) : null,
    );
    this.news?.showOn(small, dock.frame!.menu);
    home?.arrange(dock.frame!, dock.layout.garden, this.showing);
    const garden = home && home.view !== 'none' && home.garden.element;
    // A card has Feed and Play, and nothing over its picture.
    const bare = dock.servesCard && home!.isInline;
    this.tray.show(bare ? null : garden || (small.hidden ? null : dock.element));
    // On a page that a phone shrinks, the pet is as large to the eye as anywhere else.
    const scale = clamp(Math.round(site.scale * layer.screen.unit), site.scale, LARGEST_SCALE);
    this.figures.pictures.resize(scale);
    return {
      view: home?.view ?? 'none',
      window: home?.view === 'follow' ? home.garden.window : undefined,
      folded: site.garden === 'dock' && !dock.layout.garden && this.showing,
      scale,
      hidden: !this.showing,
    };
  }

  /** What of ours a pet keeps off. */
  ours(): Box[] {
    const { tray, dock } = this;
    const trayBox = dock.frame?.element.contains(tray.element) && layerBox(tray.element);
    return [...dock.boxes(), trayBox, this.#toast?.box].filter((box) => !!box);
  }

  /** Measures where the garden is, and where a pet heads for while it is out of view. */
  places(): Pick<Page, 'garden' | 'gardenHidden' | 'door' | 'button'> {
    const { width, height } = this.layer.viewport;
    const garden = this.home?.measure() ?? null;
    const { x, y, ...size } = garden ?? this.dock.layout.box;
    const door = { x: clamp(x + size.width / 2, 0, width), y: clamp(y + size.height, 0, height) };
    return {
      garden,
      gardenHidden:
        !garden ||
        (WITH_HOME &&
          (this.yielding ||
            (this.dock.panelOpen &&
              sharedArea(garden, layerBox(this.dock.panel.element)) > (garden.width * garden.height) / 2))) ||
        overlapOf(garden, this.layer.viewport).height < Math.min(garden.height, height) / 2,
      door,
      button: !garden && this.#engine.site.garden === 'dock' ? (this.dock.boxes()[0] ?? null) : null,
    };
  }

  /** Arrange it next. */
  useArt(art: PetArt | null): void {
    this.figures.forgetArt();
    this.home?.garden.forgetArt();
    this.dock.small.useArt(art);
  }

  /** Notes whether the game is on. True if that is news, and the stage must be arranged again. */
  notePlaying(playing: boolean): boolean {
    if (playing === this.dock.playing || !this.home) return false;
    this.dock.setPlaying(playing);
    this.home.scoreboard.show(playing);
    if (playing) this.notices.announce(this.home.scoreboard.help);
    return true;
  }

  /** All but the figures and the garden's picture, which may be playing a plan. */
  draw(frame: Frame): void {
    const wasOut = this.#frame && isOut(this.#frame);
    if (!this.#frame) for (const theme of this.#themes) theme.style.visibility = '';
    this.#frame = frame;
    this.layer.attach();
    if (isOut(frame) !== wasOut) this.home?.showPlace(isOut(frame));
    if (frame.playing) this.home?.scoreboard.refresh();
    if (this.layer.root.activeElement === this.handle.button)
      this.handle.place(this.#friendBox(this.handle.friend?.id) ?? this.boxOf('pet'));
  }

  /** Shows what has happened. `asked` is true after a command, and false when only time has passed. */
  tell({ records, speech }: Output, asked: boolean): void {
    const { label } = this.#engine;
    for (const { speaker, id, text, ticks } of speech) {
      if (speaker === 'prop') {
        this.#remark(text, ticks);
        continue;
      }
      if (speaker === 'friend') this.#speakingFriend = id;
      const words = speaker === 'pet' || speaker === 'friend' ? text : label(text as `${string}.${string}`);
      this.notices.say(speaker, words, millisecondsIn(ticks));
    }
    if (records.length > 0) this.#showRecords(records, asked);
    this.placeNotices();
    this.dock.panel.refresh(asked);
  }

  /** Keeps bubbles with their speakers, and a toast where the visitor is looking. */
  placeNotices(): void {
    // The site's words through the pet are always shown. The magpie's chatter is only for those who see it.
    const isSeen = (speaker: Role) =>
      speaker === 'pet' ||
      (speaker === 'friend' && this.#friendBox(this.#speakingFriend)) ||
      this.#frame?.magpieInView ||
      this.#frame?.figures.some(({ role }) => role === speaker);
    const place = () =>
      this.notices.place(
        (speaker) => (isSeen(speaker) ? this.boxOf(speaker) : null),
        () => (this.home?.hasRoomForToast(this.layer.screen.box) ? this.home.inline : this.dock.element),
        () =>
          [
            this.dock.panelOpen && layerBox(this.dock.panel.element),
            this.map.focus(),
            this.#toast?.box,
          ].filter((box) => !!box),
        () => this.#textInView(),
      );
    place();
    if (!this.#toast) return;
    const [toast, before] = [this.notices.toastElement, this.#toast.box];
    const overPage = toast?.parentNode === this.dock.element ? toast : undefined;
    this.#toast.update(overPage, this.map, overPage ? this.dock.boxes() : [], this.layer.screen);
    // A gift and its thanks come together, and the bubble is the one that gives way.
    if (this.#toast.box !== before) place();
  }

  /** What the dock lies over is hidden already. */
  #textInView(): Box[] {
    const open = this.dock.layout.garden && this.dock.layout.box;
    return this.map.measures.things.filter(
      (thing) => thing.kind === 'text' && !(open && overlaps(thing, open)),
    );
  }

  /** One of the pet's built-in lines, by its label. */
  #remark(key: string, ticks: number): void {
    const { label, site } = this.#engine;
    if (!WITH_HOME && (site.intro === 'off' || this.#engine.choices.focusMode)) return;
    this.notices.say('pet', label(key as `${string}.${string}`), millisecondsIn(ticks));
  }

  #showRecords(records: Output['records'], asked: boolean): void {
    const gifts = records.filter(({ type, action }) => type === 'gift' && action === 'unlock');
    const ids = gifts.map(({ gift }) => gift as string);
    const welcome = this.showing && (asked || !this.#engine.choices.focusMode);
    this.news?.tell(records, welcome);
    this.home?.refresh();
    if (WITH_HOME && ids.length > 0 && welcome) this.notices.giftsArrived(ids, asked);
    const pulled = WITH_HOME && welcome && records.find(({ action }) => action === 'pull');
    if (pulled) {
      this.#speakingFriend = pulled.pet as number;
      this.notices.say('friend', this.#engine.label('friends.hello', { who: pulled.name as string }));
    }
    const place = records.findLast(({ type }) => type === 'place')?.place;
    if (place) this.handle.hold(place === 'held');
    if (records.some(({ type, action }) => type === 'play' && action === 'toss'))
      queueMicrotask(() => this.dock.closeSheet());
    if (place) this.dock.small.refresh();
  }

  #friendBox(id: number | undefined): Box | undefined {
    return id ? this.#engine.query('state', {}).friends.find((friend) => friend.id === id)?.rect : undefined;
  }

  /** Where a speaker is on screen. One that is out of sight speaks from the garden's edge, or from the button. */
  boxOf(role: Role): Box {
    const frame = this.#frame;
    const inGarden = (role === 'pet' ? frame?.petInView : frame?.magpieInView) ?? null;
    const onPage =
      role === 'friend'
        ? this.#friendBox(this.#speakingFriend)
        : frame?.figures.find((figure) => figure.role === role)?.box;
    return onPage ?? this.home?.onScreen(inGarden) ?? this.dock.layout.box;
  }
}

const isOut = ({ figures }: Frame) => figures.some(({ role }) => role === 'pet');
