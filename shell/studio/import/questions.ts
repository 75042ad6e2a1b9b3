// What an import asks of the author before it changes anything. Each question is a dialog.
import type { Animation, Draft, Sheet, Variant } from '../../../web/import';
import { Store } from '../model/store';

export type Merging = 'add' | 'replace';

interface Exchanges {
  variant: [readonly Variant[], Variant];
  /** `clashes` is true if the open pet has art or a graph that the draft would meet. */
  review: [{ draft: Draft; clashes: boolean }, { animations: Animation[]; merging: Merging }];
  /** Each of these two may answer that the picture is of the other kind. */
  cut: [Sheet, Animation[] | 'drawing'];
  picture: [Sheet, { animations: Animation[]; merging: Merging } | 'sheet'];
}

export interface Asked<Kind extends keyof Exchanges> {
  about: Exchanges[Kind][0];
  /** With nothing, if the author backs out. */
  answer: (answer?: Exchanges[Kind][1]) => void;
}

type Question = { [Kind in keyof Exchanges]: Asked<Kind> & { kind: Kind; number: number } }[keyof Exchanges];

export const question = new Store<Question | null>(null);

let asked = 0;

export function ask<Kind extends keyof Exchanges>(
  kind: Kind,
  about: Exchanges[Kind][0],
): Promise<Exchanges[Kind][1] | undefined> {
  return new Promise((resolve) => {
    const answer: Asked<Kind>['answer'] = (given) => {
      question.set(null);
      resolve(given);
    };
    question.set({ kind, about, answer, number: ++asked } as Question);
  });
}
