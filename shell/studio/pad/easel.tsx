// The simple way in: choose, draw or drop a picture, name it, and export.
import { wardrobeOf } from '../check/clips';
import { Problems } from '../inspector/pet-inspector';
import { turnedRound } from '../model/art-edits';
import { hasArt, nameKey, nameOf, skinOf, withFile } from '../model/pet';
import { useStore } from '../model/store';
import { edit, usePet, work } from '../model/work';
import { Facing, walkerOf } from '../ui/facing';
import { Icon } from '../ui/icon';
import { TextField } from '../ui/inputs';
import { Notices } from '../ui/notices';
import { SpriteView } from '../ui/sprite-view';
import { openExport } from '../ui/toolbar';
import { Pad } from './pad';
import { Start } from './start';

export function Easel() {
  const { key, pet } = useStore(work);
  return (
    <section className="easel" aria-label="Picture">
      {hasArt(pet) ? <Pad key={key} pet={pet} /> : <Start />}
      <Notices />
    </section>
  );
}

export function Finish() {
  const pet = usePet();
  const walker = walkerOf([...wardrobeOf(pet)].map(([name, load]) => ({ name, load })));
  return (
    <section className="inspector finish" aria-label="Your pet">
      {hasArt(pet) && (
        <>
          <TextField
            label="Pet’s name"
            value={nameOf(pet)}
            placeholder="Pim"
            onChange={(name) => edit((current) => withFile(current, { [nameKey(current)]: name }), 'name')}
          />
          {!skinOf(pet) && (
            <Facing onTurn={() => edit(turnedRound)}>
              <SpriteView load={walker?.load} size={48} />
            </Facing>
          )}
          <button type="button" className="primary" onClick={openExport}>
            <Icon name="download" />
            Put it on your site
          </button>
        </>
      )}
      <Problems pet={pet} />
      <p className="help">Later, Behaviour can give it habits of its own, and Home can furnish its garden.</p>
    </section>
  );
}
