// Checks what sites pass to the element's members.
import { GIFT_IDS } from '../../generated/catalogue';
import { GardenlingError } from '../../public/errors';
import type { GiftId } from '../../public/gifts';
import type { Labels } from '../../public/options';
import { unknownName, warn } from '../advice';
import { spelled } from '../keywords';
import { defaultLabels } from '../labels';

export function giftIds(given: readonly unknown[]): GiftId[] {
  return given.flat().map((item) => {
    const id = spelled(String(item), GIFT_IDS);
    if (!id) throw new GardenlingError('unknown-gift', unknownName(String(item), 'gift', GIFT_IDS));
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

export function demand(holds: boolean, message: string): void {
  if (!holds) throw new GardenlingError('bad-argument', message);
}

export function checkedLabels(given: Labels | null | undefined): Labels {
  const known = Object.keys(defaultLabels);
  const labels = { ...given };
  for (const key of Object.keys(labels)) if (!known.includes(key)) warn(unknownName(key, 'label', known));
  return labels;
}
