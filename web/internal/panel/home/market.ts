// The market, which is also the inventory.
import { ITEM_IDS } from '../../../generated/catalogue';
import { type Child, type Kit, box, tag } from '../kit';

/** CSS pixels for a picture. */
const ROOM = 32;

/** The button that buys an item or a gift of the day or, for a feather, sells it. */
export function offerOf(kit: Kit, id: string, kind: 'item' | 'gift' = 'item'): HTMLElement {
  const { engine, view, label, bind, icon, button, report, count } = kit;
  const terms = () => view()[kind === 'gift' ? 'giftOffers' : 'offers'][id]!;
  const { price, deal = 'buy' } = terms();
  const name = label(`${kind}.${id}`);
  const action = label(`market.${deal}`);
  // Sending refreshes the view, so the counts are the new ones.
  const trade = () =>
    report(engine.send(deal, { item: id }), kind === 'gift' ? 'market.gift' : 'market.done', {
      gift: name,
      item: name,
      count: count(id),
      tickets: view().tickets,
    });
  const offer = button('', trade, action);
  offer.ariaLabel = label('market.offer', { action, item: name, price });
  // The button's name has the price.
  const cost = tag('b', `${price}`);
  cost.ariaHidden = 'true';
  return box(
    'row',
    cost,
    icon('item-ticket'),
    bind(offer, 'data-possible', () => terms().possible),
  );
}

export function marketPage(kit: Kit): Child[] {
  const { view, label, words, when, each, icon, stock } = kit;
  const row = (id: string, kind: 'item' | 'gift') =>
    box(
      'row',
      box('icon', icon(`${kind}-${id}`, ROOM)),
      box('grow', label(`${kind}.${id}`), ' ', kind === 'item' ? stock(id) : ''),
      offerOf(kit, id, kind),
    );
  const gifts = () => Object.keys(view().giftOffers);
  const items = () => ITEM_IDS.filter((item) => view().offers[item]!.useful);
  return [
    box(
      'row purse',
      icon('item-ticket'),
      tag(
        'b',
        words('panel.tickets', () => ({ count: view().tickets })),
      ),
    ),
    when(
      () => gifts().length,
      box(
        'card stack stall',
        tag('b', label('market.today')),
        each(box('columns'), gifts, (gift) => row(gift, 'gift')),
      ),
    ),
    each(box('card columns'), items, (item) => row(item, 'item')),
  ];
}
