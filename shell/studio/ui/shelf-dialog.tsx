// The author's pets, to open, copy, delete or restore.
import { useState } from 'react';
import { portraitOf } from '../check/clips';
import { counted, listOf } from '../model/fields';
import { isBlank, nameKey, nameOf, type Pet, spritesOf, withFile } from '../model/pet';
import {
  addPet,
  DAYS_KEPT,
  openFromShelf,
  removeFromShelf,
  restoreToShelf,
  shelf,
  type Shelved,
} from '../model/shelf';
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

function ShelvedPet({ petKey, pet, onClose }: { petKey: string; pet: Shelved; onClose: () => void }) {
  const isOpen = usePart(work, ({ key }) => key === petKey);
  const [portrait] = useState(() => portraitOf(pet));
  const [step, setStep] = useState<'untouched' | 'asking' | 'answered'>('untouched');
  const name = nameOf(pet) || 'Unnamed pet';
  const leaveFor = (act: () => void) => () => {
    act();
    onClose();
  };
  const answer = (act: (key: string) => void) => () => {
    setStep('answered');
    act(petKey);
  };

  // Each has a key, and so is an element of its own, which the second click of a double click does not reach.
  const restore = (
    <button
      key="restore"
      type="button"
      autoFocus={step === 'answered'}
      aria-label={`Restore ${name}`}
      onClick={answer(restoreToShelf)}
    >
      Restore
    </button>
  );
  const confirm = (
    <button
      key="confirm"
      type="button"
      className="error"
      autoFocus
      onClick={answer(removeFromShelf)}
      onBlur={() => step === 'asking' && setStep('untouched')}
    >
      Really delete?
    </button>
  );
  const usual = [
    <button
      key="copy"
      type="button"
      autoFocus={step === 'answered'}
      aria-label={`Copy ${name}`}
      onClick={leaveFor(() => addPet(withFile(pet, { [nameKey(pet)]: `${name} 2` })))}
    >
      Copy
    </button>,
    <button key="delete" type="button" aria-label={`Delete ${name}`} onClick={() => setStep('asking')}>
      Delete
    </button>,
  ];
  return (
    <li aria-current={isOpen}>
      <button
        type="button"
        className="tile"
        disabled={!!pet.deletedAt}
        onClick={leaveFor(() => isOpen || openFromShelf(petKey))}
      >
        <SpriteView load={portrait} size={72} />
        <b>{name}</b>
        <small>{contentsOf(pet)}</small>
      </button>
      <div className="actions">{pet.deletedAt ? restore : step === 'asking' ? confirm : usual}</div>
    </li>
  );
}

export function ShelfDialog({ onClose }: { onClose: () => void }) {
  const pets = [...useStore(shelf)].filter(([, pet]) => !isBlank(pet));
  // No card changes its place while the dialog is open.
  const [wasDeleted] = useState(() => new Set(pets.flatMap(([key, pet]) => (pet.deletedAt ? key : []))));
  const list = (deleted: boolean) => (
    <ul>
      {pets.map(
        ([key, pet]) =>
          wasDeleted.has(key) === deleted && (
            <ShelvedPet key={key} petKey={key} pet={pet} onClose={onClose} />
          ),
      )}
    </ul>
  );
  return (
    <Dialog title="My pets" className="pets" onClose={onClose}>
      {list(false)}
      <p className="help">
        {pets.length > 0
          ? `These are kept in this browser only. Export a pet to have a copy of your own. A deleted pet can be restored for ${DAYS_KEPT} days.`
          : 'Each pet that you make or open is kept here.'}
      </p>
      {wasDeleted.size > 0 && (
        <details>
          <summary>Deleted pets</summary>
          {list(true)}
        </details>
      )}
    </Dialog>
  );
}
