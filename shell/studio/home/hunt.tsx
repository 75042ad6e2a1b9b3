// The export's last step for a hunt: the markup that hides each gift on the author's pages.
import { useState } from 'react';
import { escaped } from '../model/exporting';
import { type Fields, textOf } from '../model/fields';
import { huntedGifts, titleOf } from '../model/home-edits';
import type { Pet } from '../model/pet';
import { ChoiceField } from '../ui/inputs';

const WAYS = [
  ['click', 'clicks a button'],
  ['view', 'scrolls to a place'],
  ['load', 'opens a page'],
] as const;

function markupOf(gift: Fields, way: string): string {
  const gives = `data-pet-gift="${escaped(textOf(gift.id))}"`;
  return way === 'click'
    ? `<button type="button" ${gives}>${escaped(titleOf(gift))}</button>`
    : `<span ${gives} data-pet-on="${way}"></span>`;
}

function HiddenGift({ gift, hasNode }: { gift: Fields; hasNode: boolean }) {
  const [way, setWay] = useState('click');
  const [copied, setCopied] = useState<{ markup: string; news: string }>();
  const [title, markup] = [titleOf(gift), markupOf(gift, way)];
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(markup))
      .then(
        () => 'Copied.',
        () => 'The browser would not copy it. Select the text and copy it yourself.',
      )
      .then((news) => setCopied({ markup, news }));
  return (
    <div role="group" aria-label={title} className="hidden-gift">
      <ChoiceField label={`${title} is found when a visitor`} value={way} options={WAYS} onChange={setWay} />
      <textarea
        aria-label={`Markup for ${title}`}
        readOnly
        rows={2}
        value={markup}
        onFocus={(event) => event.target.select()}
      />
      <button type="button" onClick={() => void copy()}>
        Copy the markup
      </button>{' '}
      <small role="status">
        {copied?.markup === markup ? copied.news : hasNode && 'An Unlock node gives this one already.'}
      </small>
    </div>
  );
}

export const HuntStep = ({ pet }: { pet: Pet }) => (
  <li>
    <h3>Hide the gifts</h3>
    <p>Paste each into any page that has the tag. The album shows a gift’s hint until it is found.</p>
    {huntedGifts(pet).map((gift) => (
      <HiddenGift
        key={textOf(gift.id)}
        gift={gift}
        hasNode={pet.nodes.some(({ fields }) => fields.type === 'unlock' && fields.gift === gift.id)}
      />
    ))}
  </li>
);
