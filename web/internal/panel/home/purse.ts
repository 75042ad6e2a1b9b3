// The pet's tickets and tokens, in the panel's header.
import { type Kit, box } from '../kit';
import { make } from '../parts';

export function purse({ engine, view, label, text, bind, when, icon }: Kit): HTMLElement {
  const coins = (kind: 'tickets' | 'tokens', sprite: string) => {
    const count = text(() => String(view()[kind]));
    const element = make('span', { role: 'img' }, icon(sprite), count);
    return bind(element, 'aria-label', () => label(`panel.${kind}`, { count: view()[kind] }));
  };
  const row = box('purse', coins('tickets', 'item-ticket'), coins('tokens', 'item-token'));
  return when(() => engine.site.garden !== 'none', row);
}
