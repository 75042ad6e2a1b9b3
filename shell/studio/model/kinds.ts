// How the studio presents each type of node. Whether a node is right is the checker's business alone.
import {
  NODE_EVENT_ROWS,
  NODE_FACT_ROWS,
  NODE_TYPE_IDS,
  NODE_TYPE_ROWS,
  type NodeTypeId,
  type NodeTypeRow,
} from '../../../web/generated/catalogue';
import { type Fields, textOf } from './fields';

export const GROUPS = { move: 'Move', act: 'Act', decide: 'Decide', flow: 'Begin and end' } as const;

export interface Kind {
  title: string;
  group: string;
  help: string;
  /** What a new one starts with. */
  fresh?: Fields;
  /** The keys that are its own. */
  fields: readonly string[];
  /** The key and the label of each way out. A Random's are its paths. */
  exits: Readonly<Record<string, string>>;
  /** For a node that plays a sprite: the usual one. */
  sprite?: string;
  /** The seconds that it lasts when it has no `duration`. */
  seconds?: readonly [min: number, max: number];
  /** Nothing needs to lead to it. */
  isEntry?: boolean;
  /** Its duration is only the longest that it goes on. */
  endsEarly?: boolean;
}

const EXIT_LABELS = ['then', 'if it cannot'];

function kindFrom({
  sprite,
  needsSprite,
  seconds,
  exits,
  exitLabels,
  fresh,
  entry,
  ...row
}: NodeTypeRow): Kind {
  const [min = 0, max = 0] = seconds;
  return {
    ...row,
    fresh: needsSprite ? { sprite, ...fresh } : fresh,
    exits: Object.fromEntries(
      exits.map((key, index) => [key, textOf(exitLabels[key] ?? EXIT_LABELS[index])]),
    ),
    sprite: sprite || undefined,
    seconds: max > 0 ? [min, max] : undefined,
    isEntry: entry,
  };
}

export type NodeType = NodeTypeId;

export const KINDS = Object.fromEntries(
  NODE_TYPE_IDS.map((type) => [type, kindFrom(NODE_TYPE_ROWS[type])]),
) as Record<NodeType, Kind>;

/** Group by group. */
export const NODE_TYPES = Object.keys(GROUPS).flatMap((group) =>
  NODE_TYPE_IDS.filter((type) => KINDS[type].group === group),
);

const UNKNOWN: Kind = {
  title: 'Unknown',
  group: 'flow',
  help: 'Choose a type for this node.',
  fields: [],
  exits: { next: 'then' },
};

export const isNodeType = (type: unknown): type is NodeType => Object.hasOwn(KINDS, textOf(type));

export const kindOf = ({ type }: Fields): Kind => (isNodeType(type) ? KINDS[type] : UNKNOWN);

/** The sprite that a node plays; empty if its type plays none. */
export const spriteOf = (fields: Fields): string => {
  const usual = kindOf(fields).sprite;
  return usual ? textOf(fields.sprite) || usual : '';
};

type Choices = Readonly<Record<string, { label: string; needs: string }>>;

const labelsOf = (choices: Choices, keep: (needs: string) => boolean = () => true): Record<string, string> =>
  Object.fromEntries(
    Object.entries(choices).flatMap(([id, { label, needs }]) => (keep(needs) ? [[id, label]] : [])),
  );

export const PERCENT_FACTS = labelsOf(NODE_FACT_ROWS, (needs) => needs === 'range');
export const FACTS = { ...labelsOf(NODE_FACT_ROWS, (needs) => needs !== 'range'), ...PERCENT_FACTS };
export const EVENTS = labelsOf(NODE_EVENT_ROWS);

/** What a node's fact or event needs besides: a field's key, `range`, or nothing. */
export function furtherNeedOf(fields: Fields): string {
  const own = kindOf(fields).fields;
  const needIn = (choices: Choices, key: string) => own.includes(key) && choices[textOf(fields[key])]?.needs;
  return needIn(NODE_FACT_ROWS, 'fact') || needIn(NODE_EVENT_ROWS, 'event') || '';
}

/** One of the labels above, or the word itself if it has none. */
export const labelIn = (labels: Readonly<Record<string, string>>, word: unknown): string =>
  (Object.hasOwn(labels, textOf(word)) && labels[textOf(word)]) || textOf(word);
