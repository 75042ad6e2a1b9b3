// Runs the checker after each edit, and sorts its problems by the node or sprite that they are in.
import type { Problem } from '../../../web/internal/pet-file/checker';
import { BLANK, isBlank, type Pet, spritesOf, toText } from '../model/pet';
import { Store } from '../model/store';
import { work } from '../model/work';
import { check } from './core';

export interface Finding {
  isError: boolean;
  code: string;
  message: string;
  /** The key of its node. */
  node?: string;
  sprite?: string;
}

export interface Report {
  /** The pet that was checked, which may be a keystroke behind the one that is shown. */
  pet: Pet;
  /** Errors come first. */
  findings: readonly Finding[];
  errors: number;
  ofNode: ReadonlyMap<string, readonly Finding[]>;
}

// The checker tells how to mend these in JSON, which is no help on a canvas.
const CANVAS_ADVICE: Record<string, string> = {
  'no-start': 'There is no Start. Add one from the list of nodes.',
  'start-leads-nowhere': 'Drag from the dot to the first node to run.',
  'no-next': 'No wire: back to Start.',
  unreachable: 'The pet never gets here.',
  'no-path': 'Wire up a path that has a weight above 0.',
};

function locate(pet: Pet, { severity, code, message, path }: Problem): Finding {
  const [, index] = /^\$\.nodes\[(\d+)\]/.exec(path) ?? [];
  const isIn = (name: string) =>
    `${path}.`.startsWith(`$.sprites.${name}.`) || path.startsWith(`$.sprites[${JSON.stringify(name)}]`);
  return {
    isError: severity === 'error',
    code,
    message: CANVAS_ADVICE[code] ?? message,
    node: pet.nodes[Number(index)]?.key,
    sprite: Object.keys(spritesOf(pet)).find(isIn),
  };
}

function reportOn(pet: Pet): Report {
  const findings = (isBlank(pet) ? [] : check(toText(pet)).problems)
    .map((problem) => locate(pet, problem))
    .sort((a, b) => Number(b.isError) - Number(a.isError));
  const ofNode = new Map<string, Finding[]>();
  for (const finding of findings) {
    if (finding.node) ofNode.set(finding.node, [...(ofNode.get(finding.node) ?? []), finding]);
  }
  return { pet, findings, errors: findings.filter(({ isError }) => isError).length, ofNode };
}

export const report = new Store(reportOn(BLANK));

export function checkNow(): void {
  if (report.value.pet !== work.value.pet) report.set(reportOn(work.value.pet));
}

/** Lets a keystroke be painted first: a file with megabytes of art takes a moment to check. */
const DELAY_MS = 40;

export function startChecking(): void {
  let timer: ReturnType<typeof setTimeout>;
  checkNow();
  work.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(checkNow, DELAY_MS);
  });
}
