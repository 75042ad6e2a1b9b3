// The top of the panel: the pet's portrait, its name, and any switch that is holding it back.
import { portraitOf } from '../engine/portrait';
import { offers } from '../view/sections';
import { ageAndFeeling } from './home/care';
import { type Child, type Kit, type View, box } from './kit';
import { make } from './parts';

/** CSS pixels, as in panel.css. */
const PORTRAIT_ROOM = 52;

function spriteOf({ dead, fainted, activity, healthBand }: View): string {
  if (dead) return 'memorial';
  if (fainted) return 'faint';
  if (healthBand === 'sick' || healthBand === 'critical') return 'sick-idle';
  return activity === 'sleep' ? 'sleep' : 'idle';
}

export function header(kit: Kit, onSettings: () => boolean): Child[] {
  const { engine, view, label, text, when, icon, watch, button, toggle } = kit;
  const name = make(
    'bdi',
    {},
    text(() => engine.choices.name),
  );
  const portrait = box('portrait');
  const paint = () => portrait.replaceChildren(icon(portraitOf(engine, spriteOf(view())), PORTRAIT_ROOM));
  watch(() => [spriteOf(view()), engine.choices.look, engine.choices.coat, engine.choices.hat].join(), paint);
  watch(() => engine.artOf(0), paint);
  const close = button('close', () => kit.stage.dock.showPanel(false), icon('icon-close'));
  close.ariaLabel = label('panel.close');
  const title = box('grow', make('h2', { class: 'name' }, name), WITH_HOME ? ageAndFeeling(kit) : '');
  const top = box('header row', portrait, title, close);
  if (!WITH_HOME) return [top];

  // Pause and hide are always within reach, and whoever wonders why the pet does not respond sees the reason.
  const lacksSettings = !offers(engine, 'settings');
  const elsewhere = (choice: 'paused' | 'focusMode' | 'hidden', always: boolean) =>
    when(() => (always || engine.choices[choice]) && !onSettings(), toggle(choice));
  return [
    top,
    elsewhere('paused', lacksSettings),
    elsewhere('focusMode', false),
    elsewhere('hidden', lacksSettings),
  ];
}
