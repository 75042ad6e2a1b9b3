// Everything of one pet that is seen, and where it lies on screen.
import type { Box, Frame, Output, Page, Role, Settings } from '../core/protocol';
import { clamp, make, until } from '../dom';
import type { PetArt } from '../pet-file/art';
import type { Pet } from '../pet/pet';
import { BEAT, TICKS_PER_SECOND } from '../pet/scheduler';
import { Dock } from './dock';
import { faceOf } from './face';
import { Figures } from './figures';
import { GardenView, VIEW_SIZES } from './garden';
import { adoptStyles, Layer } from './layer';
import { Notices } from './notices';
import { Scoreboard } from './scoreboard';

/** CSS pixels by which a pointer may miss something small in the garden. */
const MARGIN = { mouse: 2, finger: 12 };

const plain = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

export class Stage {
  readonly garden = new GardenView();
  readonly figures = new Figures();
  readonly dock: Dock;
  readonly notices: Notices;
  /** The pet, for the keyboard. It is one element wherever the pet goes, so that it keeps the focus. */
  readonly handle = make('button', {
    type: 'button',
    class: 'handle',
    part: 'handle',
    'aria-describedby': 'help',
  });
  /** Holds the pointer during a drag. */
  readonly grip = make('div', { class: 'grip' });
  viewport: Box = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  held = false;
  readonly #pet: Pet;
  readonly #layer: Layer;
  readonly #scoreboard: Scoreboard;
  readonly #help = make('span', { id: 'help', hidden: '' });
  readonly #inline = make('div', { class: 'theme inline' });
  readonly #sights: IntersectionObserver;
  #art: PetArt | null = null;
  #view: Settings['view'] = 'none';
  #gardenBox: Box | null = null;
  #revealed = false;
  /** The layer is out of view when its iframe is. */
  #layerInView = true;
  #inlineInView = true;

  constructor(pet: Pet) {
    const { owner } = pet;
    const { signal, element, shadow } = owner;
    const refresh = () => this.#revealed && pet.reconfigure();
    this.#pet = pet;
    // A bubble that has yet to fade would keep the whole pet in memory.
    signal.addEventListener('abort', () => {
      for (const root of [this.#layer.root, shadow]) for (const fade of root.getAnimations()) fade.cancel();
    });
    this.#layer = new Layer(owner, refresh);
    this.dock = new Dock(pet);
    this.notices = new Notices(pet);
    this.#scoreboard = new Scoreboard(pet);
    const { host } = this.#layer;
    const parts = [
      this.dock.element,
      this.figures.element,
      this.handle,
      this.#help,
      this.grip,
      this.notices.element,
    ];
    this.#layer.element.append(...parts);
    this.#layer.attach();
    adoptStyles(shadow);
    shadow.append(this.#inline);
    signal.addEventListener('abort', () => this.#inline.remove());
    this.garden.element.append(this.#scoreboard.element);
    this.recast(null);
    for (const theme of [this.#layer.element, this.#inline]) theme.style.visibility = 'hidden';

    const sizes = until(signal, new ResizeObserver(refresh));
    this.#sights = until(
      signal,
      new IntersectionObserver((entries) => {
        for (const { target, isIntersecting } of entries) {
          if (target === host) this.#layerInView = isIntersecting;
          else this.#inlineInView = isIntersecting;
        }
        refresh();
      }),
    );
    for (const target of [host, element]) sizes.observe(target);
    if (window !== top) this.#sights.observe(host);
    until(signal, new MutationObserver(refresh)).observe(element, { attributeFilter: ['style', 'class'] });
  }

  /** Whether the site and the visitor both let the pet be seen. */
  get showing(): boolean {
    return !this.#pet.owner.site.hidden && !this.#pet.choices.hidden;
  }

  inSight(anythingOut: boolean): boolean {
    const onlyInline = this.#pet.owner.site.garden === 'inline' && !anythingOut && !this.dock.panelOpen;
    return this.showing && this.#layerInView && (!onlyInline || this.#inlineInView);
  }

  /** Lays everything out for the present settings, and returns what the core is to draw of the garden. */
  arrange(still: boolean): Settings['view'] {
    const { owner, choices, label } = this.#pet;
    const { site, element } = owner;
    const { dock, garden } = this;
    const inline = site.garden === 'inline';
    this.#layer.copyFromElement();
    this.viewport = this.#layer.measure();
    // An observer costs something in every frame, so the element has one only while it is a garden.
    this.#sights[inline ? 'observe' : 'unobserve'](element);

    const [gardenHome, buttonHome] = inline ? [this.#inline, this.#inline] : [dock.frame, dock.element];
    if (garden.element.parentNode !== gardenHome) gardenHome.append(garden.element);
    if (dock.small.parentNode !== buttonHome) buttonHome[inline ? 'append' : 'prepend'](dock.small);
    this.#layer.element.hidden = site.hidden;
    this.#layer.element.ariaLabel = label('dock.region');
    for (const { classList } of [this.#layer.element, this.#inline]) {
      classList.toggle('still', still);
      classList.toggle('focus-mode', choices.focusMode);
      classList.toggle('playing', dock.playing);
    }
    garden.element.hidden = this.figures.element.hidden = this.notices.element.hidden = choices.hidden;
    this.handle.hidden = choices.hidden || choices.focusMode;
    this.#nameHandle();
    this.#help.textContent = label('pet.help');
    garden.describe(label('dock.garden'));

    const docked = dock.arrange();
    const { view, width } = inline ? ({ view: 'whole', width: element.clientWidth } as const) : docked;
    if (view !== 'none') garden.resize(VIEW_SIZES[view], width);
    return (this.#view = this.showing ? view : 'none');
  }

  /** Measures where the garden is, and where a pet heads for while it is out of view. */
  places(): Pick<Page, 'garden' | 'door'> {
    const { width, height } = this.viewport;
    const box = this.#view !== 'none' && plain(this.garden.element.getBoundingClientRect());
    const home = box || this.dock.small.getBoundingClientRect();
    const door = { x: clamp(home.x + home.width / 2, 0, width), y: clamp(home.y + home.height, 0, height) };
    return { garden: (this.#gardenBox = box || null), door };
  }

  recast(art: PetArt | null): void {
    this.#art = art;
    this.figures.clear();
    this.garden.recast(!!art);
    this.dock.small.replaceChildren(faceOf(this.#pet.core, art));
  }

  /** Notes whether the game is on. True if that is news, and the stage must be arranged again. */
  follow(playing: boolean): boolean {
    if (playing === this.dock.playing) return false;
    this.dock.setPlaying(playing);
    this.#scoreboard[playing ? 'begin' : 'end']();
    return true;
  }

  /** `asked` is true after a command, and false when only time has passed. */
  draw(frame: Frame, asked: boolean): void {
    const { world, owner } = this.#pet;
    // First of all, since any call to the core spoils the frame's pixels.
    this.garden.draw(frame, this.#art);
    const fleeting = !asked && !frame.smooth && frame.wake <= BEAT;
    this.figures.draw(frame.figures, world, this.#art, owner.site.scale, fleeting);
    this.#layer.attach();
    if (frame.playing) this.#scoreboard.refresh();
    if (this.#layer.root.activeElement === this.handle) this.#placeHandle();
    if (this.#revealed) return;
    this.#revealed = true;
    for (const theme of [this.#layer.element, this.#inline]) theme.style.visibility = '';
  }

  /** Shows what has happened. */
  tell({ records, speech }: Output, asked: boolean): void {
    const { label } = this.#pet;
    for (const { speaker, text, ticks } of speech) {
      const words = speaker === 'pet' ? text : label(text as `${string}.${string}`);
      this.notices.say(speaker, words, (ticks * 1000) / TICKS_PER_SECOND);
    }
    this.notices.follow();
    if (records.length > 0) this.#heed(records, asked);
    this.dock.refreshPanel(asked);
  }

  #heed(records: Output['records'], asked: boolean): void {
    const gifts = records.filter(({ type, action }) => type === 'gift' && action === 'unlock');
    const ids = gifts.map(({ gift }) => gift as string);
    const welcome = this.showing && (asked || !this.#pet.choices.focusMode);
    if (ids.length > 0 && welcome) this.notices.giftsArrived(ids, asked);
    const place = records.findLast(({ type }) => type === 'place')?.place;
    if (place) {
      this.held = place === 'held';
      this.#nameHandle();
    }
  }

  /** Where a speaker is on screen. One that is out of sight speaks from the garden's edge, or from the button. */
  boxOf(role: Role): Box {
    const { frame } = this.#pet;
    const garden = this.#gardenBox;
    const onPage = frame?.figures.find((figure) => figure.role === role)?.box;
    const box = role === 'pet' ? frame?.petInView : frame?.magpieInView;
    if (onPage) return onPage;
    if (!garden || !box || this.#view === 'none') {
      return garden ? { ...garden, height: 0 } : plain(this.dock.small.getBoundingClientRect());
    }
    const scale = garden.width / VIEW_SIZES[this.#view].width;
    const [width, height] = [box.width * scale, box.height * scale];
    return {
      x: garden.x + clamp(box.x * scale, 0, garden.width - width),
      y: garden.y + clamp(box.y * scale, 0, garden.height - height),
      width,
      height,
    };
  }

  toastPlace(): HTMLElement {
    const inGarden = this.#pet.owner.site.garden === 'inline' && this.#inlineInView;
    return inGarden ? this.#inline : this.dock.element;
  }

  actorInGarden(x: number, y: number, byFinger: boolean): { role: Role; id: number } | null {
    this.#pet.senses.locate();
    return this.#gardenBox && this.#pet.ask('hit', { x, y, margin: byFinger ? MARGIN.finger : MARGIN.mouse });
  }

  birdAt(x: number, y: number): number | undefined {
    const margin = MARGIN.finger;
    this.#pet.senses.locate();
    const atHome = this.#gardenBox && this.#pet.ask('hit', { x, y, margin, birdsOnly: true });
    return (this.figures.birdAt(x, y, margin) ?? atHome)?.id;
  }

  #nameHandle(): void {
    this.handle.ariaLabel = this.#pet.label(this.held ? 'pet.drop' : 'pet.lift');
  }

  #placeHandle(): void {
    const { x, y, width, height } = this.boxOf('pet');
    Object.assign(this.handle.style, {
      transform: `translate(${x}px,${y}px)`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }
}
