// Runs the checker after each edit, and sorts its problems by the node, sprite or gift that they are in.
import type { Problem } from '../../../web/internal/pet-file/checker';
import { ownGiftIds } from '../model/home-edits';
import { withImagesApart } from '../model/images';
import { giftLabelOf, labelOf } from '../model/labels';
import { BLANK, hasPetFile, type Pet, spritesOf, toJson } from '../model/pet';
import { Store } from '../model/store';
import { work } from '../model/work';
import { check, checkHome } from './core';
import { selectorFindings } from './selectors';
import { lookAtShapes, shapeFindings } from './shapes';
import { inFormWords } from './wording';

export interface Finding {
  isError: boolean;
  code: string;
  message: string;
  /** The key of its node. */
  node?: string;
  sprite?: string;
  /** The place of its gift in the home file. */
  gift?: number;
}

export interface Report {
  /** The pet that was checked, which may be a keystroke behind the one that is shown. */
  pet: Pet;
  /** Errors come first. */
  findings: readonly Finding[];
  /** In the pet file, which does not run while it has any. */
  errors: number;
  homeErrors: number;
  ofNode: ReadonlyMap<string, readonly Finding[]>;
}

/** For a problem that is in no field of a node, a sprite or a gift. */
const lastKey = (path: string) => path.slice(path.lastIndexOf('.') + 1);

function locate(pet: Pet, problem: Problem): Finding {
  const { severity, code, path } = problem;
  const [, index, inNode] = /^\$\.nodes\[(\d+)\]\.?(.*)/.exec(path) ?? [];
  const [, plain, quoted, inSprite] = /^\$\.sprites(?:\.([^.[]+)|\[(".*")\])\.?(.*)/.exec(path) ?? [];
  const node = pet.nodes[Number(index)];
  const name = quoted ? (JSON.parse(quoted) as string) : plain;
  return {
    isError: severity === 'error',
    code,
    message: inFormWords(problem, inNode || inSprite || lastKey(path), (field) =>
      labelOf(field, node?.fields),
    ),
    node: node?.key,
    sprite: name !== undefined && Object.hasOwn(spritesOf(pet), name) ? name : undefined,
  };
}

function locateAtHome(problem: Problem): Finding {
  const { severity, code, path } = problem;
  const [, index, field] = /^\$\.(?:gifts\[(\d+)\]|scenery)\.?(.*)/.exec(path) ?? [];
  const message = inFormWords(problem, field || lastKey(path), giftLabelOf);
  return { isError: severity === 'error', code, message, gift: index ? Number(index) : undefined };
}

const errorsIn = (findings: Finding[]) => findings.filter(({ isError }) => isError).length;

/** Megabytes of art would slow each check down, and a pet that has too many for one file is exported without. */
function problemsOf(whole: Pet): Problem[] {
  const { pet, images } = withImagesApart(whole);
  return hasPetFile(pet) ? check(JSON.stringify(toJson(pet)), images, ownGiftIds(pet)).problems : [];
}

function reportOn(pet: Pet, earlier?: Report): Report {
  const ofPet = [
    ...problemsOf(pet).map((problem) => locate(pet, problem)),
    ...selectorFindings(pet),
    ...shapeFindings(pet),
  ];
  const ofHome = pet.home ? checkHome(pet).problems.map(locateAtHome) : [];
  const findings: Finding[] = [...ofPet, ...ofHome].sort((a, b) => Number(b.isError) - Number(a.isError));
  const ofNode = new Map<string, readonly Finding[]>();
  for (const finding of findings) {
    if (finding.node) ofNode.set(finding.node, [...(ofNode.get(finding.node) ?? []), finding]);
  }
  // A card is drawn again only if it gets another list.
  for (const [key, list] of earlier?.ofNode ?? []) {
    if (JSON.stringify(list) === JSON.stringify(ofNode.get(key))) ofNode.set(key, list);
  }
  return { pet, findings, errors: errorsIn(ofPet), homeErrors: errorsIn(ofHome), ofNode };
}

export const report = new Store(reportOn(BLANK));

export async function checkNow(): Promise<void> {
  while (report.value.pet !== work.value.pet) {
    const { pet } = work.value;
    await lookAtShapes(pet);
    if (pet === work.value.pet) report.set(reportOn(pet, report.value));
  }
}

/** Lets a keystroke be painted first. A large graph takes longer to check, and so waits for a pause in the typing. */
const delayFor = ({ nodes }: Pet) => Math.min(40 + nodes.length / 2, 300);

export async function startChecking(): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  await checkNow();
  work.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(() => void checkNow(), delayFor(work.value.pet));
  });
}
