// The home's scenery and gifts, beside and below the garden.
import { ownClip } from '../check/clips';
import { report } from '../check/report';
import { type Fields, fieldsOf } from '../model/fields';
import { giftsOf, type TimeOfDay, titleOf, withScenery } from '../model/home-edits';
import { usePart, useStore } from '../model/store';
import { edit, selection, usePet } from '../model/work';
import { download } from '../ui/download';
import { FileButton } from '../ui/file-button';
import { Icon } from '../ui/icon';
import { SpriteView } from '../ui/sprite-view';
import { templateOf } from './scene';

export const GiftView = ({ gift, size }: { gift: Fields; size: number }) => (
  <SpriteView load={ownClip(gift)} size={size} />
);

function Scenery({ time }: { time: TimeOfDay }) {
  const isPainted = time in fieldsOf(usePet().home?.scenery);
  const saveTemplate = () => void templateOf(time).then((png) => png && download(`garden-${time}.png`, png));
  return (
    <div role="group" aria-label={`Scenery by ${time}`}>
      <h2>Scenery by {time}</h2>
      <button type="button" onClick={saveTemplate}>
        <Icon name="download" />
        Template
      </button>
      <FileButton aim={{ scenery: time }}>
        <Icon name="picture" />
        Picture…
      </FileButton>
      {isPainted && (
        <button type="button" onClick={() => edit((pet) => withScenery(pet, time, undefined))}>
          <Icon name="close" />
          Remove
        </button>
      )}
    </div>
  );
}

export const SceneryList = () => (
  <section className="palette scenery" aria-label="Scenery">
    <Scenery time="day" />
    <Scenery time="night" />
    <p className="help">
      Paint over a template, at its size or a multiple. Keep the floors, ladders and lake where they are.
    </p>
  </section>
);

export function GiftList() {
  const gifts = giftsOf(usePet());
  const chosen = usePart(selection, ({ gift }) => gift);
  const faulty = new Set(useStore(report).findings.map(({ gift }) => gift));
  return (
    <section className="sprites" aria-labelledby="gifts-title">
      <div>
        <h2 id="gifts-title">Your gifts</h2>
        <FileButton aim={{ kind: 'gifts' }}>
          <Icon name="picture" />
          Add gifts…
        </FileButton>
        <small>or drop them anywhere</small>
      </div>
      <ul>
        {gifts.map((gift, index) => (
          <li key={index}>
            <button
              type="button"
              className="tile"
              aria-pressed={index === chosen}
              onClick={() => selection.set({ nodes: [], gift: index })}
            >
              <GiftView gift={gift} size={60} />
              <span>{titleOf(gift)}</span>
              {faulty.has(index) && (
                <b className="flag" role="img" aria-label="has a problem">
                  <Icon name="alert" />
                </b>
              )}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
