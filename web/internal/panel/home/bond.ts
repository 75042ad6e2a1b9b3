// The pet and its visitor: their bond, the tricks that it has brought, the favourites and the birthday.
import { type Kit, box, tag } from '../kit';
import { dateOf } from './diary';
import { unlessPaused } from './running';

export function bondPart(kit: Kit): HTMLElement {
  const { engine, view, label, words, when, each, button, bar } = kit;
  const history = () => view().history;
  const stillNeeded = () => history().tricks.at(-1)!.needs;

  const ask = (trick: string) =>
    unlessPaused(kit, () => {
      // On a phone the panel would hide a pet that is out.
      if (kit.report(engine.send('trick', { trick }), 'bond.asked') && view().place !== 'garden')
        kit.stage.dock.closeSheet();
    });
  const favourite = (kind: 'food' | 'gift') =>
    tag(
      'p',
      words(`bond.${kind}`, () => ({
        [kind]: label(history()[kind] ? `${kind}.${history()[kind]}` : 'bond.unknown'),
      })),
    );

  return box(
    'card stack',
    tag('b', label('bond.title')),
    bar('bond.title', () => (100 * view().bond) / (view().bond + stillNeeded())),
    each(
      box('row tricks'),
      () => history().tricks.flatMap(({ id, needs }) => (needs ? [] : id)),
      (id) => button('', () => ask(id), label(`trick.${id}`)),
    ),
    when(stillNeeded, tag('small', label('bond.next'))),
    box(
      '',
      favourite('food'),
      favourite('gift'),
      tag(
        'p',
        words('bond.birthday', () => ({ date: dateOf(label, history().born) })),
      ),
    ),
  );
}
