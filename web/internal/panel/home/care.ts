// The first page: how the pet is, what the caretaker is doing and why, what today holds, and the care buttons.
import type { CareAction } from '../../core/protocol';
import { type Child, type Key, type Kit, type View, box, tag } from '../kit';
import { unlessPaused } from './running';
import { type Guide, todayParts, TODOS } from './today';

const GAUGES = ['health', 'hunger', 'fatigue', 'hygiene', 'poop'] as const;
type Gauge = (typeof GAUGES)[number];

const gaugeOf = (view: View, name: Gauge) =>
  name === 'health' || name === 'hygiene'
    ? { level: view[name], band: view[`${name}Band`] }
    : view.needs[name];
const wordFor = (view: View, name: Gauge): Key => `${name}.${gaugeOf(view, name).band}`;
const isFine = (view: View, name: Gauge) => /healthy|okay|clean|low/.test(gaugeOf(view, name).band);

/** For the header: the first thing that is amiss, or else its health. */
export function ageAndFeeling({ engine, view, label, text, when }: Kit): HTMLElement {
  const age = () => label('panel.age', { count: view().age + 1 });
  const feeling = () => label(wordFor(view(), GAUGES.find((name) => !isFine(view(), name)) ?? 'health'));
  return when(
    () => engine.site.garden !== 'none' && !view().dead,
    tag(
      'small',
      text(() => `${age()} · ${feeling()}`),
    ),
  );
}

export function carePage(kit: Kit, guide: Guide): Child[] {
  const { engine, view, label, text, bind, part, words, icon, button, bar, report, spend } = kit;

  function gauge(name: Gauge): HTMLElement {
    const meter = bar(`meter.${name}`, () => gaugeOf(view(), name).level);
    for (const attribute of ['aria-valuetext', 'title'])
      bind(meter, attribute, () => label(wordFor(view(), name)));
    // The bar says its own name to a screen reader.
    const caption = tag('small', label(`meter.${name}`));
    caption.ariaHidden = 'true';
    return box(
      '',
      caption,
      bind(meter, 'data-band', () => gaugeOf(view(), name).band),
    );
  }

  function situation(): string {
    const { task, fainted, messes } = view();
    if (engine.choices.paused) return label('care.paused');
    if (fainted) return label('care.fainted');
    if (!task) return label(messes ? 'care.mess' : `care.${engine.site.care}`);
    return label('care.task', { task: label(`task.${task.action}`), reason: label(`reason.${task.reason}`) });
  }

  const tend = (action: string) =>
    unlessPaused(kit, () => {
      if (action === 'feed' && view().full) return kit.refuse('not-hungry');
      const outcome = engine.send('tend', { action: action });
      const { task } = view();
      spend('medicine', outcome, task?.action !== action || task.waits ? 'care.later' : 'care.done');
    });
  const careButton = (action: CareAction) =>
    button('care-button', () => tend(action), box('icon', icon(TODOS[action][1])), label(`care.${action}`));

  return [
    part(
      () => !view().dead,
      () => [
        box('row meters', ...GAUGES.map(gauge)),
        box('situation', text(situation)),
        ...todayParts(kit, guide, tend),
        box('row', ...(['feed', 'toilet', 'bathe', 'medicine', 'clean'] as const).map(careButton)),
      ],
    ),
    part(
      () => view().dead,
      () => [
        box('empty', icon('memorial'), words('care.dead')),
        button('primary', () => report(engine.send('adopt', {}), 'care.adopted'), label('care.adopt')),
      ],
    ),
  ];
}
