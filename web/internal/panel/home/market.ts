// The market page, which is also the inventory.
import { ITEM_IDS } from '../../../generated/catalogue';
import { type Child, type Kit, box } from '../kit';

/** An item's price, and the button that buys it or, for a feather, sells it. */
export function offerOf(kit: Kit, item: string): HTMLElement {
  const { host, view, label, text, bind, icon, button, report, count } = kit;
  const deal = item === 'feather' ? 'sell' : 'buy';
  const name = label(`item.${item}`);
  const action = label(`market.${deal}`);
  const price = () => view().prices[item] ?? 0;

  function trade(): void {
    // Sending refreshes the view, so the counts are the new ones.
    report(host.send(deal, { item }), 'market.done', {
      item: name,
      count: count(item),
      tickets: view().tickets,
    });
  }
  const cost = box(
    'row price',
    text(() => String(price())),
    icon('item-ticket'),
  );
  // The button's name has the price.
  cost.ariaHidden = 'true';
  const offer = button('offer', trade, action);
  bind(offer, 'aria-label', () => label('market.offer', { action, item: name, price: price() }));
  bind(offer, 'data-possible', () => (deal === 'buy' ? view().tickets >= price() : count(item) > 0));
  return box('row', cost, offer);
}

export const marketPage = (kit: Kit): Child[] =>
  ITEM_IDS.map((item) =>
    box(
      'row',
      box('icon', kit.icon(`item-${item}`)),
      box('grow', kit.label(`item.${item}`), ' ', kit.stock(item)),
      offerOf(kit, item),
    ),
  );
