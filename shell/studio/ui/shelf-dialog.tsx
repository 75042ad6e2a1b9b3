// The author's pets, to open, copy or delete.
import { useState } from 'react';
import { portraitOf } from '../check/clips';
import { counted, listOf } from '../model/fields';
import { isBlank, nameKey, nameOf, type Pet, spritesOf, withFile } from '../model/pet';
import { addPet, openFromShelf, removeFromShelf, shelf } from '../model/shelf';
import { usePart, useStore } from '../model/store';
import { work } from '../model/work';
import { Dialog } from './dialog';
import { SpriteView } from './sprite-view';

function contentsOf(pet: Pet): string {
  const counts = {
    node: pet.nodes.length,
    sprite: Object.keys(spritesOf(pet)).length,
    gift: listOf(pet.home?.gifts).length,
  };
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(', ');
}

function ShelvedPet({ petKey, pet, onClose }: { petKey: string; pet: Pet; onClose: () => void }) {
  const isOpen = usePart(work, ({ key }) => key === petKey);
  const [portrait] = useState(() => portraitOf(pet));
  const [isDoomed, setDoomed] = useState(false);
  const name = nameOf(pet) || 'Unnamed pet';
  const leaveFor = (act: () => void) => () => {
    act();
    onClose();
  };
  return (
    <li aria-current={isOpen}>
      <button type="button" className="tile" onClick={leaveFor(() => isOpen || openFromShelf(petKey))}>
        <SpriteView load={portrait} size={72} />
        <b>{name}</b>
        <small>{contentsOf(pet)}</small>
      </button>
      <div className="actions">
        {!isDoomed && (
          <button
            type="button"
            aria-label={`Copy ${name}`}
            onClick={leaveFor(() => addPet(withFile(pet, { [nameKey(pet)]: `${name} 2` })))}
          >
            Copy
          </button>
        )}
        <button
          type="button"
          className={isDoomed ? 'error' : undefined}
          aria-label={isDoomed ? undefined : `Delete ${name}`}
          onClick={() => (isDoomed ? removeFromShelf(petKey) : setDoomed(true))}
          onBlur={() => setDoomed(false)}
        >
          {isDoomed ? 'Delete for good?' : 'Delete'}
        </button>
      </div>
    </li>
  );
}

export function ShelfDialog({ onClose }: { onClose: () => void }) {
  const pets = [...useStore(shelf)].filter(([, pet]) => !isBlank(pet));
  return (
    <Dialog title="My pets" className="pets" onClose={onClose}>
      <ul>
        {pets.map(([key, pet]) => (
          <ShelvedPet key={key} petKey={key} pet={pet} onClose={onClose} />
        ))}
      </ul>
      <p className="help">
        {pets.length > 0
          ? 'These are kept in this browser only. Export a pet to have a copy of your own.'
          : 'Each pet that you make or open is kept here.'}
      </p>
    </Dialog>
  );
}
