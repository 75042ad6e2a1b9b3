// Stands in for the engine's panel/panel.ts. A page can type into a focused field, and lay a decoy over a button, so
// all that spends, renames or resets is in the popup. On a page, whatever would open the panel opens that.
import type { createPanel as real } from '../../../web/internal/panel/panel';
import { make } from './dom';

export const createPanel: typeof real = ({ stage: { dock } }) => ({
  element: make('div'),
  css: '',
  // It is called in the middle of a step.
  refresh() {
    queueMicrotask(() => {
      if (!dock.panelOpen) return;
      dock.showPanel(false);
      chrome.runtime.sendMessage('open-panel').catch(() => undefined);
    });
    return false;
  },
});
