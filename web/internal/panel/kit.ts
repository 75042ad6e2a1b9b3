// What the panel's pages are built from. Elements are made once, and a refresh changes only the text and
// attributes that differ, so that it moves neither the focus nor a screen reader's place.
import type { Item, PetState } from '../../public/state';
import type { Details, Outcome } from '../core/protocol';
import { make } from './parts';
import type { Label, LabelValues } from '../labels/labels';
import type { Engine } from '../engine/contract';
import type { HomeFile } from '../home-file/home-file';
import type { Senses } from '../page/senses';
import type { Saving } from '../saves/saving';
import type { Stage } from '../view/stage';

export type Child = Node | string;
export type Key = Parameters<Label>[0];

/** The world as of the latest refresh. */
export type View = PetState & Details;

/** The engine, and those of its parts that the panel works. */
export interface Parts {
  engine: Engine;
  stage: Stage;
  senses: Senses;
  saving: Saving;
  homeFile: HomeFile | undefined;
}

export interface Context extends Parts {
  view: () => View;
  /** Shows and announces the answer to something that the visitor did, and offers an item that was `lacking`. */
  tell: (key: Key, values?: LabelValues, lacking?: string) => void;
}

type Update = () => void;

/** CSS pixels to an art pixel. */
const SCALE = 2;

const RUN_OUT = ['no-medicine', 'no-token', 'no-seed', 'not-in-inventory'];

export const box = (classes: string, ...children: Child[]) => make('div', { class: classes }, ...children);
export const tag = (name: 'h3' | 'b' | 'small' | 'p', ...children: Child[]) => make(name, {}, ...children);

export function createKit(context: Context) {
  const { engine, view, tell } = context;
  const root: Update[] = [];
  /** Those of the row that is being built or refreshed, which go when it does. */
  let updates = root;
  /** How many more rows this refresh may build. */
  let allowance = 0;

  function within<Result>(own: Update[], action: () => Result): Result {
    const outer = updates;
    updates = own;
    try {
      return action();
    } finally {
      updates = outer;
    }
  }
  const refresh = (own: Update[]) => within(own, () => own.forEach((update) => update()));

  /** On each refresh, calls `apply` if what `read` gives has changed. */
  function watch<Value>(read: () => Value, apply: (value: Value) => unknown): void {
    let last: unknown = updates;
    updates.push(() => {
      const value = read();
      if (value !== last) apply((last = value));
    });
  }

  function text(read: () => string): Text {
    const node = new Text();
    watch(read, (value) => (node.data = value));
    return node;
  }

  function bind<Target extends Element>(element: Target, name: string, read: () => unknown): Target {
    watch(read, (value) => element.setAttribute(name, String(value)));
    return element;
  }

  function when<Target extends HTMLElement>(shown: () => unknown, element: Target): Target {
    watch(shown, (value) => (element.hidden = !value));
    return element;
  }

  /** Gives `list` a row for each key, and hides it if there is none. A row is built once, and so keeps the focus. */
  function each<Id>(list: HTMLElement, keys: () => readonly Id[], build: (key: Id) => Node): HTMLElement {
    const rows = new Map<Id, [Node, Update[]]>();
    updates.push(() => {
      const wanted = keys();
      for (const [key, [row]] of rows) if (!wanted.includes(key) && rows.delete(key)) list.removeChild(row);
      wanted.forEach((key, index) => {
        const fresh: Update[] = [];
        if (!rows.has(key)) {
          if (--allowance < 0) return;
          rows.set(key, [within(fresh, () => build(key)), fresh]);
        }
        const [row, own] = rows.get(key)!;
        const there = list.childNodes[index] ?? null;
        if (row !== there) list.insertBefore(row, there);
        refresh(own);
      });
    });
    return when(() => !!rows.size, list);
  }

  /** Exists only while it is shown. */
  const part = (shown: () => unknown, build: () => Child[]) =>
    each(
      box(''),
      () => (shown() ? [0] : []),
      () => box('stack', ...build()),
    );

  /** A label that follows the pet's name. */
  const words = (key: Key, values?: () => LabelValues) => text(() => engine.label(key, values?.()));

  /** `room` is the most CSS pixels that it may take either way. */
  function icon(sprite: string | HTMLCanvasElement, room = Infinity): HTMLCanvasElement {
    const canvas = typeof sprite === 'string' ? engine.icon(sprite) : sprite;
    const fit = room / Math.max(canvas.width, canvas.height);
    canvas.style.width = `${canvas.width * Math.min(SCALE, Math.floor(fit) || fit)}px`;
    return canvas;
  }

  function picture(classes: string, sprite: () => string): HTMLElement {
    const frame = box(classes);
    watch(sprite, (name) => frame.replaceChildren(icon(name)));
    return frame;
  }

  function button(classes: string, press: () => unknown, ...children: Child[]): HTMLButtonElement {
    const element = make('button', { type: 'button', class: `button ${classes}` }, ...children);
    element.onclick = press;
    return element;
  }

  /** `level` runs from 0 to 100, and more is better. */
  function bar(key: Key, level: () => number): HTMLElement {
    const element = make('div', { class: 'meter', role: 'meter', 'aria-label': engine.label(key) });
    watch(
      () => Math.max(0, Math.round(level())),
      (value) => {
        element.setAttribute('aria-valuenow', String(value));
        element.style.setProperty('--level', `${value}%`);
      },
    );
    return element;
  }

  function refuse(reason: string): void {
    // A key that no table has reads as its last part.
    tell(engine.label(`refusal.${reason}`) === reason ? 'refusal.other' : `refusal.${reason}`);
  }

  /** Tells how a command went. Buttons are never disabled, so that pressing one always says why not. */
  function report(outcome: Outcome, done?: Key, values?: LabelValues): boolean {
    if (!outcome.ok) refuse(outcome.reason);
    else if (done) tell(done, values);
    return outcome.ok;
  }

  /** The same for a command that uses up an item. One that has run out is offered on the spot. */
  function spend(item: string, outcome: Outcome, done?: Key): boolean {
    if (outcome.ok || !RUN_OUT.includes(outcome.reason)) return report(outcome, done);
    tell('refusal.run-out', { item: engine.label(`item.${item}`) }, item);
    return false;
  }

  function count(item: string): number {
    if (item === 'friend-seed') return view().nursery.seeds;
    return item === 'token' ? view().tokens : (view().inventory[item as Item] ?? 0);
  }
  const stock = (item: string) =>
    make(
      'small',
      { class: 'count' },
      words('panel.count', () => ({ count: count(item) })),
    );

  function toggle(choice: 'sound' | 'paused' | 'focusMode' | 'hidden' | 'motion'): HTMLElement {
    const isOn = () => engine.choices[choice];
    const element = make(
      'button',
      { type: 'button', class: 'switch', role: 'switch' },
      words(`switch.${choice}`),
    );
    element.onclick = () => engine.choose({ [choice as 'sound']: !isOn() });
    return bind(element, 'aria-checked', isOn);
  }

  return {
    ...context,
    label: engine.label,
    /** Returns whether there were more rows to build than `mostRows`. */
    update(this: void, mostRows = Infinity): boolean {
      allowance = mostRows;
      refresh(root);
      return allowance < 0;
    },
    ...{
      watch,
      text,
      bind,
      when,
      each,
      part,
      words,
      icon,
      picture,
      button,
      bar,
      refuse,
      report,
      spend,
      count,
      stock,
      toggle,
    },
  };
}

export type Kit = ReturnType<typeof createKit>;
