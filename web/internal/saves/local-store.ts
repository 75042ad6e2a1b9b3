// The store of a pet on a site's own page.
import { listen } from '../base/dom';
import type { Store } from './store';

export const localStore: Store = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)),
  keys: () => Object.keys(localStorage),
  watch: (signal, changed) => listen(window, 'storage', signal, ({ key }) => key === null || changed(key)),
};
