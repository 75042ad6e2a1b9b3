// The market page, which is also the inventory.
import { type Child, type Kit, box } from './kit';

const ITEMS = ['medicine', 'meal', 'seeds', 'popcorn', 'corn-tea', 'token', 'feather'];

export function marketPage(kit: Kit): Child[] {
  const { host, view, label, text, bind, icon, button, report, count, stock } = kit;

  return ITEMS.map((item) => {
    const deal = item === 'feather' ? 'sell' : 'buy';
    const name = label(`item.${item}`);
    const action = label(`market.${deal}`);
    const price = () => view().prices[item] ?? 0;

    const offer = button(
      'offer',
      // Sending refreshes the view, so the counts are the new ones.
      () =>
        report(host.send(deal, { item }), 'market.done', {
          item: name,
          count: count(item),
          tickets: view().tickets,
        }),
      action,
      box('grow'),
      text(() => String(price())),
      icon('item-ticket'),
    );
    bind(offer, 'aria-label', () => label('market.offer', { action, item: name, price: price() }));
    bind(offer, 'data-short', () => (deal === 'buy' ? view().tickets < price() : !count(item)));
    return box('row item', box('icon', icon(`item-${item}`)), box('grow', name, ' ', stock(item)), offer);
  });
}
