// The file that the `home` attribute names. The latest request wins, and whatever is sound in it is used.
import { GIFT_IDS } from '../../generated/catalogue';
import { GardenlingError } from '../../public/errors';
import { unknownName, warn } from '../base/advice';
import type { Core } from '../core/core';
import { make } from '../base/dom';
import { spelled } from '../base/keywords';
import type { Host } from '../engine/host';
import { PetArt } from '../pet-file/art';
import { type Checker, describeProblem, type HomeGift, type Problem } from '../pet-file/checker';
import { readAndCheck } from '../pet-file/load';

/** More would bury the site's own messages. */
const MOST_TOLD = 10;
/** Pixels a side. The panel and the toast shrink a picture with no smoothing. */
const LARGEST_ICON = 68;

export class HomeFile {
  /** Null without a file, or if it could not be read. */
  art: PetArt | null = null;
  /** Of its own gifts. */
  ids: string[] = [];
  /** Set while a file is on its way. */
  loading: Promise<void> | undefined;
  #gifts = new Map<string, HomeGift>();
  #request: AbortController | undefined;
  readonly #warned = new Set<string>();

  /** `use` is to give the core the file that `select` makes it read. Without that, there is none. */
  constructor(
    private readonly core: Core,
    private readonly host: Host,
    private readonly use: (select?: () => void) => void,
  ) {
    host.signal.addEventListener('abort', () => {
      this.#request?.abort();
      this.loading = undefined;
      this.art?.dispose();
    });
  }

  /** Checks pet files, whose nodes may name its gifts. */
  readonly check: Checker = (bytes, request) =>
    this.core.check(bytes, {
      ...request,
      gifts: this.ids,
      homeIsMissing: !!this.host.site.home && !this.art,
    });

  load(): void {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const isNeeded = this.host.site.home || this.art;
    this.loading = isNeeded ? this.#load(signal) : undefined;
  }

  /** What the file calls a gift, if the key is its label's. */
  label(key: string): string | undefined {
    const id = key.slice('gift.'.length);
    const gift = key.startsWith('gift.') && this.#gifts.get(id);
    return (gift && (gift.name || (this.ids.includes(id) && id))) || undefined;
  }

  hint(id: string): string {
    return this.#gifts.get(id)?.hint ?? '';
  }

  /** The file's picture for a sprite `gift-ID`, or else the built-in sprite to show: a parcel, if an own gift has none. */
  icon(sprite: string): HTMLCanvasElement | string {
    const id = sprite.replace(/^gift-/, '');
    const index = id === sprite ? -1 : (this.#gifts.get(id)?.sprite ?? -1);
    const layout = this.art?.sprites[index];
    const [, , wide, high] = layout?.frames[0] ?? [];
    if (!layout || !wide || !high) return id !== sprite && this.ids.includes(id) ? 'icon-gift' : sprite;
    const zoom = Math.min(1, LARGEST_ICON / Math.max(wide, high));
    const size = { width: Math.ceil(wide * zoom), height: Math.ceil(high * zoom) };
    const canvas = Object.assign(make('canvas', { 'aria-hidden': 'true' }), size);
    const own = { sprite: index, frame: 0, flipped: layout.flip };
    this.art!.draw(canvas.getContext('2d')!, own, { x: 0, y: 0, ...size }, zoom < 1);
    return canvas;
  }

  /** The ids that the attributes `gifts` and `album` mean. */
  offer(): { lent: readonly string[]; album: string[] } {
    return { lent: this.#resolve('gifts'), album: this.#resolve('album') };
  }

  #resolve(attribute: 'gifts' | 'album'): string[] {
    const known = [...GIFT_IDS, ...this.ids];
    return this.host.site[attribute].flatMap((item) => {
      if (item === 'all') return this.ids;
      const id = spelled(item.normalize(), known);
      const isSettled = this.#request && !this.loading;
      if (!id && isSettled && !this.#warned.has(attribute + item)) {
        this.#warned.add(attribute + item);
        const good = ['starter', 'all', 'none', ...known];
        warn(`In ${attribute}, ${unknownName(item, 'gift', good)} It may list ${good.join(', ')}.`);
      }
      return id ?? [];
    });
  }

  async #load(signal: AbortSignal): Promise<void> {
    const { site, element } = this.host;
    const source = site.home;
    const options = { root: element.getRootNode(), signal };
    let problems: Problem[] = [];
    const read = await (
      source ? readAndCheck(this.core.checkHome, source, options) : Promise.resolve(null)
    ).catch((error: GardenlingError) => void (problems = (error.problems ?? []) as Problem[]));
    const art = read?.verdict.gifts ? new PetArt(read.verdict.sprites, read.pictures) : null;
    if (signal.aborted) return art?.dispose();

    const old = this.art;
    const gifts = read?.verdict.gifts ?? [];
    this.art = art;
    this.#gifts = new Map(gifts.map((gift) => [gift.id, gift]));
    this.ids = gifts.filter(({ own }) => own).map(({ id }) => id);
    this.loading = undefined;
    this.use(art ? read?.select : undefined);
    old?.dispose();
    this.#tell(source, read?.verdict.problems ?? problems);
  }

  #tell(source: string, problems: Problem[]): void {
    const linesOf = (wanted: string) =>
      problems
        .filter(({ severity }) => severity === wanted)
        .slice(0, MOST_TOLD)
        .map(describeProblem);
    const name = `The home file${source.startsWith('{') ? '' : ` ${source.slice(0, 200)}`}`;
    for (const line of linesOf('warning')) warn(`${name}: ${line}`);
    const errors = linesOf('error');
    const message = [`${name} cannot be used${this.art ? ' in full' : ''}.`, ...errors].join('\n');
    if (errors.length > 0) this.host.report(new GardenlingError('bad-home-file', message, problems));
  }
}
