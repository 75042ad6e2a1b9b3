// The panel's contents.
import { make } from '../dom';
import type { Panel, PanelHost } from '../panel-host';

export const panelCss = '';

export function createPanel(host: PanelHost): Panel {
  const element = make('h2');
  return { element, refresh: () => (element.textContent = host.choices().name) };
}
