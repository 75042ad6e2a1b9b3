// The top of the panel: the pet's portrait and name, the purse, and any switch that is holding the pet back.
import { portraitOf } from '../engine/portrait';
import { make } from './parts';
import { type Child, type Kit, type View, box } from './kit';

/** CSS pixels, as in panel.css. */
const PORTRAIT_ROOM = 60;

function spriteOf({ dead, fainted, activity, healthBand }: View): string {
  if (dead) return 'memorial';
  if (fainted) return 'faint';
  if (healthBand === 'sick' || healthBand === 'critical') return 'sick-idle';
  return activity === 'sleep' ? 'sleep' : 'idle';
}

export function header(kit: Kit, purse: Child, onSettings: () => boolean, lacksSettings: boolean): Child[] {
  const { engine, view, label, text, when, icon, watch, button, toggle } = kit;

  const name = make(
    'h2',
    { class: 'name' },
    make(
      'bdi',
      {},
      text(() => engine.choices.name),
    ),
  );
  const portrait = box('portrait');
  const paint = () => portrait.replaceChildren(icon(portraitOf(engine, spriteOf(view())), PORTRAIT_ROOM));
  watch(() => [spriteOf(view()), engine.choices.look, engine.choices.coat, engine.choices.hat].join(), paint);
  watch(() => engine.artOf(0), paint);
  const close = button('close', () => kit.stage.dock.showPanel(false), icon('icon-close'));
  close.setAttribute('aria-label', label('panel.close'));

  return [
    box('header', portrait, box('grow', name, purse), close),
    // Someone who wonders why the pet does not respond finds the reason on any page.
    ...(['paused', 'focusMode'] as const).map((choice) =>
      when(
        () => (engine.choices[choice] || (lacksSettings && choice === 'paused')) && !onSettings(),
        toggle(choice),
      ),
    ),
    // Pause and hide are always within reach.
    WITH_HOME
      ? when(() => (lacksSettings || engine.site.garden === 'inline') && !onSettings(), toggle('hidden'))
      : '',
  ];
}
