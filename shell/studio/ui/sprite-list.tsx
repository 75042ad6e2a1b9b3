// Every sprite that the pet has, playing.
import { memo } from 'react';
import { BUILT_IN, type LoadClip, wardrobeOf } from '../check/clips';
import { report } from '../check/report';
import { usePart } from '../model/store';
import { selection, work } from '../model/work';
import { FileButton } from './file-button';
import { Icon } from './icon';
import { SpriteView } from './sprite-view';

const SpriteTile = memo(function SpriteTile({ name, load }: { name: string; load: LoadClip }) {
  const isChosen = usePart(selection, ({ sprite }) => sprite === name);
  const isFaulty = usePart(report, ({ findings }) => findings.some(({ sprite }) => sprite === name));
  return (
    <button
      type="button"
      className="tile"
      title={name}
      aria-pressed={isChosen}
      onClick={() => selection.set({ nodes: [], sprite: name })}
    >
      <SpriteView load={load} size={60} />
      <span>{name}</span>
      {isFaulty && (
        <b className="flag" role="img" aria-label="has a problem">
          <Icon name="alert" />
        </b>
      )}
    </button>
  );
});

export function SpriteList() {
  const wardrobe = usePart(work, ({ pet }) => wardrobeOf(pet));
  return (
    <section className="sprites" aria-labelledby="sprites-title">
      <div>
        <h2 id="sprites-title">{wardrobe === BUILT_IN ? 'Built-in sprites' : 'Your sprites'}</h2>
        <FileButton>
          <Icon name="picture" />
          Add pictures…
        </FileButton>
        <small>or drop them anywhere</small>
      </div>
      <ul>
        {[...wardrobe].map(([name, load]) => (
          <li key={name}>
            <SpriteTile name={name} load={load} />
          </li>
        ))}
      </ul>
    </section>
  );
}
