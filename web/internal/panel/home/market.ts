// The market page, which is also the inventory.
import { ITEM_IDS, LOOK_IDS } from '../../../generated/catalogue';
import { type Child, type Kit, box, createKit } from '../kit';
import { make } from '../parts';

/** CSS pixels for a gift's picture. */
const GIFT_ROOM = 28;

interface Offer {
  name: string;
  deal: 'buy' | 'sell';
  price: () => number;
  possible: () => boolean;
  trade: () => unknown;
}

/** A price, and its button. */
function priced(
  { label, text, bind, icon, button }: Kit,
  { name, deal, price, possible, trade }: Offer,
): HTMLElement {
  const action = label(`market.${deal}`);
  const cost = box(
    'row price',
    text(() => String(price())),
    icon('item-ticket'),
  );
  // The button's name has the price.
  cost.ariaHidden = 'true';
  const offer = button('offer', trade, action);
  bind(offer, 'aria-label', () => label('market.offer', { action, item: name, price: price() }));
  return box('row', cost, bind(offer, 'data-possible', possible));
}

/** The offer that buys an item or, for a feather, sells it. */
export function offerOf(kit: Kit, item: string): HTMLElement {
  const { engine, view, label, report, count } = kit;
  const deal = item === 'feather' ? 'sell' : 'buy';
  const name = label(`item.${item}`);
  const price = () => view().prices[item] ?? 0;
  const possible = () => (deal === 'buy' ? view().tickets >= price() : count(item) > 0);
  // Sending refreshes the view, so the counts are the new ones.
  const trade = () =>
    report(engine.send(deal, { item }), 'market.done', {
      item: name,
      count: count(item),
      tickets: view().tickets,
    });
  return priced(kit, { name, deal, price, possible, trade });
}

function giftRow(kit: Kit, gift: string): HTMLElement {
  const { engine, label, icon, report } = kit;
  const name = label(`gift.${gift}`);
  const price = kit.view().giftPrices[gift]!;
  const buy = () => report(engine.send('buy', { item: gift }), 'market.gift', { gift: name });
  const offer = priced(kit, {
    name,
    deal: 'buy',
    price: () => price,
    trade: buy,
    possible: () => kit.view().tickets >= price,
  });
  return box('row', box('icon', icon(`gift-${gift}`, GIFT_ROOM)), box('grow', name), offer);
}

/** The gifts of the day. */
function stall(kit: Kit): HTMLElement {
  const element = box('card stack stall');
  const onOffer = () => Object.keys(kit.view().giftPrices);
  let rows = kit;
  kit.watch(
    () => onOffer().join(),
    () => {
      rows = createKit(kit);
      element.replaceChildren(
        make('h3', {}, kit.label('market.today')),
        ...onOffer().map((gift) => giftRow(rows, gift)),
      );
    },
  );
  kit.watch(kit.view, () => rows.update());
  return kit.when(() => onOffer().length, element);
}

function hasUse({ engine, view }: Kit, item: string): boolean {
  // Without care there is no illness.
  if (item === 'medicine') return engine.site.care !== 'off';
  if (item !== 'friend-seed') return true;
  const { friends, seedling, seeds } = view().nursery;
  const lacking = LOOK_IDS.filter(
    (look) => look !== engine.site.look && !friends.some((each) => each.look === look),
  );
  return lacking.length > seeds + (seedling ? 1 : 0);
}

export const marketPage = (kit: Kit): Child[] => [
  stall(kit),
  ...ITEM_IDS.map((item) =>
    kit.when(
      () => hasUse(kit, item),
      box(
        'row',
        box('icon', kit.icon(`item-${item}`)),
        box('grow', kit.label(`item.${item}`), ' ', kit.stock(item)),
        offerOf(kit, item),
      ),
    ),
  ),
];
