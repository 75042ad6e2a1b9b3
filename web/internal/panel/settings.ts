// The settings page: the name, the visitor's switches, the look, and the save.
import { type Child, type Kit, box } from './kit';
import { lookChooser } from './looks';
import { nameField } from './name-field';
import { make } from './parts';
import { saveControls } from './save-controls';

export function settingsPage(kit: Kit): Child[] {
  const { engine, label, toggle, when } = kit;
  const { notice, controls } = saveControls(kit);
  const field = nameField(
    kit,
    { class: 'field grow' },
    () => engine.choices.name,
    (name) => engine.choose({ name }),
  );
  return [
    notice,
    make('label', { class: 'row' }, label('settings.name'), field),
    box(
      'columns switches',
      ...(['sound', 'paused', 'focusMode', 'hidden'] as const).map(toggle),
      when(() => engine.prefersReducedMotion, toggle('motion')),
    ),
    lookChooser(kit),
    ...controls,
  ];
}
