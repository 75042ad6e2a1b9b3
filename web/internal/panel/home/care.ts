// The care page: meters, what the caretaker is doing and why, and the care buttons.
import {
  ACCIDENT_LEVEL,
  FATIGUE_NEED_LEVEL,
  HARMFUL_LEVEL,
  HUNGER_NEED_LEVEL,
  POOP_NEED_LEVEL,
} from '../../../generated/catalogue';
import { unlessPaused } from './running';
import { make } from '../parts';
import { type Child, type Kit, box } from '../kit';

// Where a stat's word changes, and where its bar is empty: the levels at which the pet feels the need, and
// at which the need does harm.
const STATS = {
  hunger: [HUNGER_NEED_LEVEL, HARMFUL_LEVEL],
  fatigue: [FATIGUE_NEED_LEVEL, HARMFUL_LEVEL],
  poop: [POOP_NEED_LEVEL, ACCIDENT_LEVEL],
} as const;
/** The last word comes this far before the harm, while there is time to help. */
const WARNING = 100;

export function carePage(kit: Kit): Child[] {
  const { engine, view, label, text, bind, when, words, icon, button, bar, report, spend } = kit;

  const meter = (name: string, level: () => number, band: () => string) => {
    const word = () => label(`${name}.${band()}`);
    const gauge = bind(bar(`meter.${name}`, level), 'aria-valuetext', word);
    bind(gauge, 'data-band', band);
    // The bar itself says both to a screen reader.
    const caption = (child: Child) => make('span', { 'aria-hidden': 'true' }, child);
    return [caption(label(`meter.${name}`)), gauge, caption(text(word))];
  };
  const condition = (name: 'health' | 'hygiene') =>
    meter(
      name,
      () => view()[name],
      () => view()[`${name}Band`],
    );
  const bandOf = (name: keyof typeof STATS) => {
    const [felt, harmful] = STATS[name];
    return view()[name] < felt ? 'low' : view()[name] < harmful - WARNING ? 'high' : 'urgent';
  };
  const need = (name: keyof typeof STATS) =>
    meter(
      name,
      () => 100 - (100 * view()[name]) / STATS[name][1],
      () => bandOf(name),
    );

  function situation(): string {
    const { task, fainted, messes } = view();
    if (engine.choices.paused) return label('care.paused');
    if (fainted) return label('care.fainted');
    if (!task) return label(messes ? 'care.mess' : `care.${engine.site.care}`);
    return label('care.task', { task: label(`task.${task.action}`), reason: label(`reason.${task.reason}`) });
  }

  function ask(action: string): void {
    if (action === 'feed' && view().full) return kit.refuse('not-hungry');
    const outcome = engine.send('tend', { action });
    const { task, activity } = view();
    const waits = task?.action !== action || /^(faint|held|game)$/.test(activity);
    spend('medicine', outcome, waits ? 'care.later' : 'care.done');
  }

  const tend = (action: string, sprite: string, isWanted: () => unknown) =>
    bind(
      button(
        'care-button',
        () => unlessPaused(kit, () => ask(action)),
        box('icon', icon(sprite)),
        words(`care.${action}`),
      ),
      'data-wanted',
      () => !!isWanted(),
    );

  const living = box(
    'stack',
    box(
      'meters',
      ...condition('health'),
      ...condition('hygiene'),
      ...need('hunger'),
      ...need('fatigue'),
      ...need('poop'),
    ),
    make('p', { class: 'card caretaker' }, text(situation)),
    box(
      'row actions',
      tend('feed', 'item-meal', () => bandOf('hunger') !== 'low'),
      tend('toilet', 'icon-toilet', () => bandOf('poop') !== 'low'),
      tend('bathe', 'icon-bath', () => /dirty|filthy/.test(view().hygieneBand)),
      tend('medicine', 'item-medicine', () => /sick|critical/.test(view().healthBand)),
      tend('clean', 'icon-broom', () => view().messes),
    ),
  );
  const memorial = box(
    'empty',
    icon('memorial'),
    words('care.dead'),
    button('primary', () => report(engine.send('adopt', {}), 'care.adopted'), words('care.adopt')),
  );
  return [when(() => !view().dead, living), when(() => view().dead, memorial)];
}
