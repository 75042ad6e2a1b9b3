// The dock's buttons.
import { listen, make } from '../base/dom';

export function dockButton(name: string, signal: AbortSignal, action: () => void, ...children: Node[]) {
  const attributes = { type: 'button', class: `dock-${name}`, part: `button ${name}-button` };
  const button = make('button', attributes, ...children);
  listen(button, 'click', signal, action);
  return button;
}
