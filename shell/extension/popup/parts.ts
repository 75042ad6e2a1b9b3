// What the popup's controls are made of.
import { make } from '../../../web/internal/base/dom';
import type words from '../words.json';

export const say = (name: keyof typeof words, ...values: string[]) => chrome.i18n.getMessage(name, values);

export const row = (...children: Node[]) => make('div', { class: 'row' }, ...children);

export const button = (text: string, onclick: () => unknown) =>
  Object.assign(make('button', { type: 'button' }, text), { onclick });

export function choice(
  attributes: Record<string, string>,
  text: string,
  changed: (checked: boolean) => unknown,
): { label: HTMLElement; input: HTMLInputElement } {
  const input = make('input', attributes);
  input.onchange = () => changed(input.checked);
  return { label: make('label', {}, input, text), input };
}
