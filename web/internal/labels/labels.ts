// Every string of the interface, and the site's replacements for them.
import { type GiftId, gifts } from '../../public/gifts';
import { magpieLines } from './magpie-lines';
import { petLines } from './pet-lines';
import { homeLabels } from '../panel/home/labels';
import { sightLabels } from '../panel/home/sight-labels';
import { panelLabels } from '../panel/labels';

const dockLabels = {
  'dock.region': '{name}, a pet',
  'dock.garden': 'The house and garden of {name}',
  'dock.menu': 'Care and settings for {name}',
  'dock.unfold': 'Show the garden of {name}',
  'dock.unhide': 'Bring {name} back',
  'dock.fold': 'Fold the garden away',
  'dock.open': 'Show the whole garden',
  'dock.close': 'Show less of the garden',
  'dock.call': 'Call {name} home',
  'dock.send': 'Send {name} out to play',
  'dock.stay': 'Stay in',
  'dock.hide': 'Hide',
  'dock.pause': 'Pause {name}',
  'dock.away': '{name} is out on the page',
  'dock.waits': 'I’ll come home when Pause is off.',
  'intro.house': 'Hi, I’m {name}! Pick me up, or open my house.',
  'intro.alone': 'Hi, I’m {name}! You can pick me up.',
  'pet.greeting': 'You’re back! I missed you.',
  'pet.lift': 'Pick up {name}',
  'pet.drop': 'Put down {name}',
  'pet.help':
    'Space or Enter lifts and drops, the arrow keys move, and Escape cancels. Left and right choose a friend.',
  'bubble.name': '{name} says',
  'bubble.close': 'Close',
  'tour.name': 'A tour with {name}',
  'tour.back': 'Back',
  'tour.next': 'Next',
  'tour.done': 'Done',
  'tour.close': 'End the tour',
  'tour.count': '{count} of {total}',
  'toy.ball': 'Take a ball',
  'toy.treat': 'Take a treat',
  'toy.help': 'Space or Enter takes it and throws it, and the arrow keys aim.',
  'toast.gift': 'A new gift!',
  'toast.gifts': '{count} new gifts!',
  'toast.found': '{count} of {total}',
  'toast.complete': 'You found them all!',
  'game.help': 'Catch the fruit! Steer with the pointer or the arrow keys.',
  'game.touch': 'Catch the fruit! Slide a finger to steer.',
  'game.score': 'Score {score}',
  'game.time': '{seconds} s',
  'game.quit': 'Stop the game',
  'game.over': 'You scored {score}!',
  'game.best': 'Best: {best}',
  'bird.tip': '{who} ({stage}): {mood}',
};

const giftLabels = Object.fromEntries(gifts.map(({ id, name }) => [`gift.${id}`, name])) as Record<
  `gift.${GiftId}`,
  string
>;

// Each key has a type in both scripts, although the page-only one has no use for the home's.
export const defaultLabels = {
  ...dockLabels,
  ...giftLabels,
  ...panelLabels,
  ...((WITH_HOME && { ...homeLabels, ...magpieLines, ...petLines(), ...sightLabels() }) as typeof homeLabels &
    typeof magpieLines &
    ReturnType<typeof petLines> &
    ReturnType<typeof sightLabels>),
};

export type LabelKey = keyof typeof defaultLabels;
export type LabelValues = Record<string, string | number>;

/** Keys may be built from the core's words, as `stage.${stage}`; one that no table has reads as its last part. */
export type Label = (key: LabelKey | `${string}.${string}`, values?: LabelValues) => string;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a right-to-left name from drawing the words and signs around it into its own order. */
const isolated = (value: string) => (RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value);

export function formatLabel(
  own: Partial<Record<string, string>>,
  key: string,
  values: LabelValues,
  fromHome?: string,
): string {
  const text = own[key] ?? fromHome ?? defaultLabels[key as LabelKey] ?? key.slice(key.lastIndexOf('.') + 1);
  return String(text).replace(/\{(\w+)\}/g, (whole, name: string) => isolated(String(values[name] ?? whole)));
}
