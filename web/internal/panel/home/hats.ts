// The hats: those that the visitor has earned can be put on, and the others say what they take.
import { HAT_IDS } from '../../../generated/catalogue';
import type { Choices } from '../../settings/choices';
import { type Kit, box } from '../kit';
import { make } from '../parts';

/** CSS pixels for a hat's picture. */
const ROOM = 40;

export function hatRack(kit: Kit): HTMLElement {
  const { engine, label, bind, watch, icon, button, tell } = kit;
  let rack: { id: Choices['hat']; needs: number }[] = [];
  watch(kit.view, () => (rack = engine.query('gifts', {}).hats));
  // The hat that the site gave is the pet's already.
  const needsOf = (hat: string) => (hat !== engine.site.hat && rack.find(({ id }) => id === hat)?.needs) || 0;

  function peg(id: Choices['hat']): HTMLElement {
    const name = label(`hat.${id}`);
    function choose(): void {
      if (needsOf(id) > 0) return tell('hats.locked', { hat: name, count: needsOf(id) });
      engine.choose({ hat: id });
      tell(id === 'none' ? 'hats.off' : 'hats.on', { hat: name });
    }
    const element = button('peg', choose, icon(id === 'none' ? 'icon-close' : `hat-${id}`, ROOM));
    element.title = name;
    bind(element, 'aria-label', () =>
      needsOf(id) ? label('hats.locked', { hat: name, count: needsOf(id) }) : name,
    );
    bind(element, 'data-locked', () => needsOf(id) > 0);
    return bind(element, 'aria-pressed', () => engine.choices.hat === id);
  }

  const pegs = make(
    'div',
    { class: 'row pegs', role: 'group', 'aria-label': label('hats.title') },
    ...HAT_IDS.map(peg),
  );
  // A pet file's own art wears none.
  return box('hats', make('h3', {}, label('hats.title')), pegs);
}
