// Steering in the catching game. Outside a round, nothing here touches an event.
import { listen, OVERHEAR } from '../base/dom';
import type { Engine } from '../engine/contract';

const DIRECTIONS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

function isField(target: EventTarget | undefined): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input,textarea,select'))
  );
}

export function handleGame(engine: Engine): void {
  const { signal } = engine;
  /** The arrows that are down, the latest last. */
  let held: number[] = [];

  function point({ clientX }: PointerEvent): void {
    if (engine.frame?.playing) engine.world.send('steer', { x: clientX });
  }

  function hold(directions: number[]): void {
    held = directions;
    if (engine.frame?.playing) engine.world.send('steer', { direction: held.at(-1) ?? 0 });
  }

  function press(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (!engine.frame?.playing || !engine.running || event.altKey || event.metaKey) return;
    if (isField(event.composedPath()[0]) || (!direction && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (direction) hold([...held.filter((other) => other !== direction), direction]);
    else engine.send('fair', { action: 'quit' });
  }

  function release({ key }: KeyboardEvent): void {
    if (held.includes(DIRECTIONS[key] ?? 0)) hold(held.filter((other) => other !== DIRECTIONS[key]));
  }

  listen(window, 'pointermove', signal, point, OVERHEAR);
  listen(window, 'pointerdown', signal, point, OVERHEAR);
  listen(window, 'keydown', signal, press, { capture: true });
  listen(window, 'keyup', signal, release, OVERHEAR);
  listen(window, 'blur', signal, () => held.length > 0 && hold([]));
}
