// What an eSheep animations.xml says, with its expressions ready to be worked out.
import { Refusal } from '../../entry';
import { formulaOf, SCREEN, type Scope, Unsupported } from '../../expression';
import type { Reading } from '../../reading';
import { childOf, childrenOf, type Tag } from '../../xml';

/** A number that may depend on a draw, from 0 to 1, that is made as its animation begins. */
export type Drawn = (draw: number) => number;

/** The values at one end of an animation. A step moves `x` and `y` pixels, and lasts `interval` milliseconds. */
export type Ends = Record<'x' | 'y' | 'interval' | 'offsety' | 'opacity', Drawn>;

export interface Next {
  id: string;
  weight: number;
  only: string;
}

export type Where = 'taskbar' | 'window' | 'horizontal' | 'vertical' | 'anywhere';

/** Where each `only` holds. Any other word holds everywhere, and so does every word in mid-air. */
const ONLY = new Map<string, Where[]>([
  ['taskbar', ['taskbar']],
  ['window', ['window']],
  ['horizontal', ['horizontal']],
  ['horizontal+', ['horizontal', 'window']],
  ['vertical', ['vertical']],
]);

export const holdsAt = (only: string, where: Where): boolean =>
  where === 'anywhere' || (ONLY.get(only)?.includes(where) ?? true);

export interface Act {
  id: string;
  name: string;
  start: Ends;
  end: Ends;
  frames: number[];
  repeat: Drawn;
  repeatFrom: number;
  flips: boolean;
  sequence: Next[];
  border: Next[];
  gravity: Next[];
}

export interface Spawn {
  weight: number;
  x: Drawn;
  y: Drawn;
  next: string;
}

export interface Tiles {
  width: number;
  height: number;
  count: number;
  isDrawn(tile: number): boolean;
}

const MOST_ANIMATIONS = 1000;
const MOST_FRAMES = 1024;

function scopeOf({ width, height }: Tiles, draw: number): Scope {
  const known = new Map([
    ['screenW', SCREEN.width],
    ['screenH', SCREEN.height],
    ['areaW', SCREEN.width],
    ['areaH', SCREEN.height],
    ['imageW', width],
    ['imageH', height],
    ['imageX', SCREEN.width / 2],
    ['imageY', SCREEN.height - height],
    ['random', Math.round(99 * draw)],
    ['randS', Math.round(10 + 80 * draw)],
    ['scale', 1],
    ['System.Int32', 0],
  ]);
  return (name, [first = 0]) => (name === 'Convert' ? Math.round(first) : known.get(name));
}

export class SheepSource {
  readonly acts = new Map<string, Act>();
  readonly spawns: Spawn[];

  constructor(
    path: string,
    root: Tag,
    private readonly tiles: Tiles,
    private readonly reading: Reading,
  ) {
    const listed = childrenOf(childOf(root, 'animations'), 'animation');
    if (listed.length > MOST_ANIMATIONS) throw new Refusal(path, 'it has over 1,000 animations.');
    for (const tag of listed) {
      const act = this.#readAct(tag);
      if (act.frames.length > MOST_FRAMES) throw new Refusal(path, `“${act.name}” has over 1,024 frames.`);
      if (act.frames.length === 0) reading.leaveOut(`the animation “${act.name}”`, 'it has no frames');
      else if (this.acts.has(act.id))
        reading.leaveOut(`the animation “${act.name}”`, `an earlier one has the id ${act.id}`);
      else this.acts.set(act.id, act);
    }
    if (this.acts.size === 0) throw new Refusal(path, 'it has no animation with frames.');
    this.spawns = childrenOf(childOf(root, 'spawns'), 'spawn').map((tag) => {
      const place = (key: string) => this.#drawn(`the ${key} of a spawn`, childOf(tag, key)?.text, 0);
      return { weight: weightOf(tag), x: place('x'), y: place('y'), next: idOf(childOf(tag, 'next')?.text) };
    });
    const nameOf = (id?: string) => this.acts.get(idOf(id))?.name ?? id;
    for (const { attributes } of childrenOf(childOf(root, 'childs'), 'child')) {
      reading.leaveOut(
        `the child of “${nameOf(attributes.get('animationid'))}”`,
        'a pet file has one figure',
      );
    }
    for (const { attributes } of childrenOf(childOf(root, 'sounds'), 'sound')) {
      reading.leaveOut(
        `the sound of “${nameOf(attributes.get('animationid'))}”`,
        'a pet file has no sounds of its own',
      );
    }
  }

  /** eSheep drops the fraction of everything but an opacity. */
  #drawn(what: string, text: string | undefined, otherwise: number, whole = Math.trunc): Drawn {
    const values = new Map<number, number>();
    const workOut = (draw: number) => {
      try {
        return text ? whole(formulaOf(text)(scopeOf(this.tiles, draw))) : otherwise;
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        this.reading.leaveOut(what, error.message);
        return otherwise;
      }
    };
    return (draw) => values.get(draw) ?? values.set(draw, workOut(draw)).get(draw) ?? otherwise;
  }

  #readEnds(name: string, tag: Tag | undefined): Ends {
    const value = (key: string, otherwise: number) =>
      this.#drawn(`the ${key} of “${name}”`, childOf(tag, key)?.text, otherwise);
    const opacity = childOf(tag, 'opacity')?.text.replace(',', '.');
    return {
      x: value('x', 0),
      y: value('y', 0),
      interval: value('interval', 100),
      offsety: value('offsety', 0),
      opacity: this.#drawn(`the opacity of “${name}”`, opacity, 1, Number),
    };
  }

  #readAct(tag: Tag): Act {
    const id = idOf(tag.attributes.get('id'));
    const name = childOf(tag, 'name')?.text || `animation ${id}`;
    const sequence = childOf(tag, 'sequence');
    const frames = childrenOf(sequence, 'frame').flatMap(({ text }) => {
      if (/^\d+$/.test(text) && Number(text) < this.tiles.count) return Number(text);
      this.reading.leaveOut(`frame ${text} of “${name}”`, 'it is not on the sheet');
      return [];
    });
    const repeatFrom = Math.trunc(Number(sequence?.attributes.get('repeatfrom')));
    return {
      id,
      name,
      start: this.#readEnds(name, childOf(tag, 'start')),
      end: this.#readEnds(name, childOf(tag, 'end') ?? childOf(tag, 'start')),
      frames,
      repeat: this.#drawn(`the repeat of “${name}”`, sequence?.attributes.get('repeat'), 0),
      repeatFrom: repeatFrom > 0 ? Math.min(repeatFrom, frames.length) : 0,
      flips: childOf(sequence, 'action')?.text === 'flip',
      sequence: nextsOf(sequence),
      border: nextsOf(childOf(tag, 'border')),
      gravity: nextsOf(childOf(tag, 'gravity')),
    };
  }
}

const idOf = (text = '') => (/^\d+$/.test(text) ? String(Number(text)) : text);

const weightOf = ({ attributes }: Tag) => Math.min(Number(attributes.get('probability') ?? 100), 1e9) || 0;

const nextsOf = (tag: Tag | undefined): Next[] =>
  childrenOf(tag, 'next').map((next) => ({
    id: idOf(next.text),
    weight: weightOf(next),
    only: next.attributes.get('only') ?? 'none',
  }));
