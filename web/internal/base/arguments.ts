// Checks what sites pass to the element's members.
import { GIFT_IDS } from '../../generated/catalogue';
import { GardenlingError } from '../../public/errors';
import type { Labels } from '../../public/options';
import { unknownName } from './advice';
import { spelled } from './keywords';

/** `own` are those of the home file. */
export function giftIds(given: readonly unknown[], own: readonly string[] = []): string[] {
  const known = [...GIFT_IDS, ...own];
  return given.flat().map((item) => {
    const id = spelled(textOf(item, 'A gift is named by its id.'), known);
    if (!id) throw new GardenlingError('unknown-gift', unknownName(String(item), 'gift', known));
    return id;
  });
}

/** A keyword as the core spells it: `Corn tea` is `corn-tea`. Anything but text is left for the core to judge. */
export const wordOf = <Given>(given: Given): Given =>
  typeof given === 'string'
    ? (given
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-') as Given)
    : given;

export function demand(holds: boolean, message: string): asserts holds {
  if (!holds) throw new GardenlingError('bad-argument', message);
}

export const isOptions = (given: unknown) => typeof (given ?? {}) === 'object' && !Array.isArray(given);

/** Undefined for a value that cannot be made text, such as a symbol or a circle. */
export function printed(print: () => string): string | undefined {
  try {
    return print();
  } catch {
    return undefined;
  }
}

/** Takes whatever reads as text, such as a number, a URL or an Error. */
export function textOf(given: unknown, problem: string): string {
  if (typeof given === 'string') return given;
  const text =
    given == null || /function|symbol/.test(typeof given) ? undefined : printed(() => `${given as string}`);
  demand(text !== undefined && !text.includes('[object '), problem);
  return text;
}

/** A keyword that a member needs. Whether there is such a thing is for the core to say. */
export const keywordOf = (given: unknown, kind: string) =>
  wordOf(textOf(given, `The ${kind} must be given by name.`));

export function birdId(given: number): number {
  demand(Number.isFinite(given), 'A bird is named by its id, which is a number.');
  return given;
}

export function checkedLabels(given: Labels | null | undefined): Labels {
  demand(
    isOptions(given),
    "labels must be an object, such as { 'tab.care': 'Pflege' }, or a file's address.",
  );
  const labels = { ...given };
  for (const [key, text] of Object.entries(labels)) textOf(text ?? '', `The label "${key}" must be text.`);
  return labels;
}
