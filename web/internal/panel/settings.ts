// The settings page: the name, the visitor's switches, and the save.
import { NAME_LIMIT } from '../settings/choices';
import { type Child, type Kit, box } from './kit';
import { make } from './parts';
import { saveControls } from './save-controls';

function nameField({ host, label, watch }: Kit): HTMLElement {
  const input = make('input', {
    class: 'field grow',
    maxlength: `${NAME_LIMIT}`,
    autocomplete: 'off',
    dir: 'auto',
  });
  const show = () => (input.value = host.choices().name);
  let typing = false;
  watch(
    () => host.choices().name,
    () => typing || show(),
  );
  // Each key is saved, since the page may be left before the field is.
  input.oninput = () => {
    typing = true;
    host.choose({ name: input.value });
    typing = false;
  };
  input.onchange = show;
  return make('label', { class: 'row' }, label('settings.name'), input);
}

export function settingsPage(kit: Kit): Child[] {
  const { host, toggle, when } = kit;
  const { notice, controls } = saveControls(kit);
  return [
    notice,
    nameField(kit),
    box(
      'switches',
      ...(['sound', 'paused', 'focusMode', 'hidden'] as const).map(toggle),
      when(() => host.reducedMotion(), toggle('motion')),
    ),
    ...controls,
  ];
}
