// Where the visitor chooses which pet this is, and an animal's coat.
import { LOOK_IDS, type LookId } from '../../generated/catalogue';
import { canvasOf } from '../base/dom';
import { coatIndex, coatsOf } from '../settings/coats';
import { type Kit, box, tag } from './kit';
import { make } from './parts';

export function lookChooser({ engine, label, bind, each, part, icon, button }: Kit): HTMLElement {
  function peg(name: string, look: LookId, coat: string, isChosen: () => boolean): HTMLElement {
    const picture = canvasOf(engine.core.sprite('idle', look, 'none', coatIndex(look, coat))!);
    const element = button('peg', () => isChosen() || engine.choose({ look, coat }), icon(picture));
    element.title = name;
    element.setAttribute('aria-label', name);
    return bind(element, 'aria-pressed', isChosen);
  }
  const row = (name: string, pegs: HTMLElement[]) =>
    make('div', { class: 'row pegs', role: 'group', 'aria-label': name }, ...pegs);

  const animals = LOOK_IDS.filter((look) => coatsOf(look)[0]);
  const looks = () =>
    [...new Set<LookId>(['pim', ...animals, ...LOOK_IDS])].map((look) =>
      peg(label(`look.${look}`), look, '', () => engine.choices.look === look),
    );
  const coats = (look: LookId) =>
    coatsOf(look).map((coat, index) =>
      peg(label(`coat.${coat}`), look, coat, () => coatIndex(look, engine.choices.coat) === index),
    );
  return part(
    () => !engine.site.look && !engine.artOf(0),
    () => [
      tag('h3', label('settings.look')),
      row(label('settings.look'), looks()),
      each(
        box(''),
        () => animals.filter((look) => look === engine.choices.look),
        (look) => row(label('settings.coat'), coats(look)),
      ),
    ],
  );
}
