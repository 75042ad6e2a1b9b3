// The market page, which is also the inventory.
import { ITEM_IDS } from '../../../generated/catalogue';
import type { Offer } from '../../core/protocol';
import { type Child, type Kit, box, createKit } from '../kit';
import { make } from '../parts';

/** CSS pixels for a gift's picture. */
const GIFT_ROOM = 28;

interface Deal {
  name: string;
  deal: 'buy' | 'sell';
  terms: () => Offer | undefined;
  trade: () => unknown;
}

/** A price, and its button. */
function priced({ label, text, bind, icon, button }: Kit, { name, deal, terms, trade }: Deal): HTMLElement {
  const price = () => terms()?.price ?? 0;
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
  return box(
    'row',
    cost,
    bind(offer, 'data-possible', () => !!terms()?.possible),
  );
}

/** The offer that buys an item or, for a feather, sells it. */
export function offerOf(kit: Kit, item: string): HTMLElement {
  const { engine, view, label, report, count } = kit;
  const terms = () => view().offers[item]!;
  const { deal } = terms();
  const name = label(`item.${item}`);
  // Sending refreshes the view, so the counts are the new ones.
  const trade = () =>
    report(engine.send(deal, { item }), 'market.done', {
      item: name,
      count: count(item),
      tickets: view().tickets,
    });
  return priced(kit, { name, deal, terms, trade });
}

function giftRow(kit: Kit, gift: string): HTMLElement {
  const { engine, label, icon, report } = kit;
  const name = label(`gift.${gift}`);
  const buy = () => report(engine.send('buy', { item: gift }), 'market.gift', { gift: name });
  const offer = priced(kit, { name, deal: 'buy', terms: () => kit.view().giftOffers[gift], trade: buy });
  return box('row', box('icon', icon(`gift-${gift}`, GIFT_ROOM)), box('grow', name), offer);
}

/** The gifts of the day. */
function stall(kit: Kit): HTMLElement {
  const element = box('card stack stall');
  const onOffer = () => Object.keys(kit.view().giftOffers);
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

export const marketPage = (kit: Kit): Child[] => [
  stall(kit),
  ...ITEM_IDS.map((item) =>
    kit.when(
      () => kit.view().offers[item]!.useful,
      box(
        'row',
        box('icon', kit.icon(`item-${item}`)),
        box('grow', kit.label(`item.${item}`), ' ', kit.stock(item)),
        offerOf(kit, item),
      ),
    ),
  ),
];
