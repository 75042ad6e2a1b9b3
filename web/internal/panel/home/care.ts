// The care page: meters, what the caretaker is doing and why, and the care buttons.
import type { CareAction, Details } from '../../core/protocol';
import { unlessPaused } from './running';
import { make } from '../parts';
import { type Child, type Kit, box } from '../kit';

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
  const need = (name: keyof Details['needs']) =>
    meter(
      name,
      () => view().needs[name].level,
      () => view().needs[name].band,
    );

  function situation(): string {
    const { task, fainted, messes } = view();
    if (engine.choices.paused) return label('care.paused');
    if (fainted) return label('care.fainted');
    if (!task) return label(messes ? 'care.mess' : `care.${engine.site.care}`);
    return label('care.task', { task: label(`task.${task.action}`), reason: label(`reason.${task.reason}`) });
  }

  function request(action: CareAction): void {
    if (action === 'feed' && view().full) return kit.refuse('not-hungry');
    const outcome = engine.send('tend', { action });
    const { task } = view();
    const waits = task?.action !== action || task.waits;
    spend('medicine', outcome, waits ? 'care.later' : 'care.done');
  }

  const tend = (action: CareAction, sprite: string) =>
    bind(
      button(
        'care-button',
        () => unlessPaused(kit, () => request(action)),
        box('icon', icon(sprite)),
        words(`care.${action}`),
      ),
      'data-wanted',
      () => view().wanted[action],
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
      tend('feed', 'item-meal'),
      tend('toilet', 'icon-toilet'),
      tend('bathe', 'icon-bath'),
      tend('medicine', 'item-medicine'),
      tend('clean', 'icon-broom'),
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
