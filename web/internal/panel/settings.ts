// The settings page: the name, the visitor's switches, and the save.
import { NAME_LIMIT } from '../settings/choices';
import { type Child, type Kit, box } from './kit';
import { make } from './parts';
import { saveControls } from './save-controls';

function nameField({ engine, label, watch }: Kit): HTMLElement {
  const input = make('input', {
    class: 'field grow',
    maxlength: `${NAME_LIMIT}`,
    autocomplete: 'off',
    dir: 'auto',
  });
  const show = () => (input.value = engine.choices.name);
  let typing = false;
  watch(
    () => engine.choices.name,
    () => typing || show(),
  );
  // Each key is saved, since the page may be left before the field is.
  input.oninput = () => {
    typing = true;
    engine.choose({ name: input.value });
    typing = false;
  };
  input.onchange = show;
  return make('label', { class: 'row' }, label('settings.name'), input);
}

export function settingsPage(kit: Kit): Child[] {
  const { engine, toggle, when } = kit;
  const { notice, controls } = saveControls(kit);
  return [
    notice,
    nameField(kit),
    box(
      'switches',
      ...(['sound', 'paused', 'focusMode', 'hidden'] as const).map(toggle),
      when(() => engine.prefersReducedMotion, toggle('motion')),
    ),
    ...controls,
  ];
}
