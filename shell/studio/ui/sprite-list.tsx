// Every sprite that the pet has, playing.
import { wardrobeOf } from '../check/clips';
import { report } from '../check/report';
import { hasArt } from '../model/pet';
import { usePart, useStore } from '../model/store';
import { selection, usePet } from '../model/work';
import { FileButton } from './file-button';
import { Icon } from './icon';
import { SpriteView } from './sprite-view';

export function SpriteList() {
  const pet = usePet();
  const chosen = usePart(selection, ({ sprite }) => sprite);
  const faulty = new Set(useStore(report).findings.map(({ sprite }) => sprite));
  return (
    <section className="sprites" aria-labelledby="sprites-title">
      <div>
        <h2 id="sprites-title">{hasArt(pet) ? 'Your sprites' : 'Built-in sprites'}</h2>
        <FileButton>
          <Icon name="picture" />
          Add pictures…
        </FileButton>
        <small>or drop them anywhere</small>
      </div>
      <ul>
        {[...wardrobeOf(pet)].map(([name, load]) => (
          <li key={name}>
            <button
              type="button"
              className="tile"
              title={name}
              aria-pressed={name === chosen}
              onClick={() => selection.set({ nodes: [], sprite: name })}
            >
              <SpriteView load={load} size={60} />
              <span>{name}</span>
              {faulty.has(name) && (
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
