// The fair page: the catching game and the magpie.
import { unlessPaused } from './running';
import { type Child, type Kit, box, tag } from '../kit';

export function fairPage(kit: Kit): Child[] {
  const { engine, view, label, text, when, words, icon, picture, button, report, spend, stock } = kit;

  function play(): void {
    if (view().game.playing) report(engine.send('fair', { action: 'quit' }));
    else unlessPaused(kit, () => spend('token', engine.send('fair', { action: 'play' })));
  }
  function summary(): string {
    const { score, best, playing } = view().game;
    return label(playing || !score ? 'fair.rules' : score < best ? 'fair.last' : 'fair.record', { score });
  }
  const game = box(
    'card stack',
    box(
      'row',
      picture('icon perch', () => 'catch-idle'),
      box('grow', tag('h3', label('fair.game')), text(summary)),
    ),
    box(
      'row',
      box(
        'grow',
        tag(
          'b',
          words('fair.best', () => ({ score: view().game.best })),
        ),
      ),
      words('panel.tokens', () => ({ count: view().tokens })),
    ),
    button(
      'primary',
      play,
      icon('item-token'),
      text(() => label(view().game.playing ? 'fair.quit' : view().game.score ? 'fair.again' : 'fair.play')),
    ),
  );

  const snack = (item: string) => {
    const name = label(`item.${item}`);
    const give = () =>
      unlessPaused(kit, () =>
        held()
          ? kit.refuse('has-snack')
          : spend(item, engine.send('fair', { action: 'give', item }), 'magpie.given'),
      );
    const amount = stock(item);
    const element = button('', give, icon(`item-${item}`), `${name} `, amount);
    return kit.bind(element, 'aria-label', () =>
      label('magpie.give', { item: `${name} ${amount.textContent}` }),
    );
  };
  const invite = () =>
    unlessPaused(kit, () => report(engine.send('fair', { action: 'invite' }), 'magpie.invited'));
  const isHere = () => view().magpie.present;
  const held = () => view().magpie.snack;
  const magpie = box(
    'card stack',
    box(
      'row',
      picture('icon perch', () => `magpie-${isHere() ? (held() ?? 'idle') : 'fly'}`),
      box(
        'grow',
        tag('h3', label('magpie.name')),
        text(() => label(isHere() ? (held() ? 'magpie.snacking' : 'magpie.here') : 'magpie.away')),
      ),
    ),
    when(() => !isHere(), button('', invite, label('magpie.invite'))),
    when(isHere, box('row even', snack('popcorn'), snack('corn-tea'))),
  );
  return [game, magpie];
}
