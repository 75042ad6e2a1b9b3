import { DEFAULT_FPS } from '../../../web/generated/catalogue';
import { addNext } from '../canvas/commands';
import { usePlaceAt } from '../canvas/view';
import { wardrobeOf } from '../check/clips';
import { report } from '../check/report';
import { editSprite, renameSprite, withSprites } from '../model/art-edits';
import { type Fields, fieldsOf, keyword } from '../model/fields';
import { labelOf } from '../model/labels';
import { hasArt, type Pet, spritesOf } from '../model/pet';
import { useStore } from '../model/store';
import { edit, selection } from '../model/work';
import { NumberField, NumbersField, Row, Switch } from '../ui/inputs';
import { NameField } from '../ui/name-field';
import { SpriteView } from '../ui/sprite-view';
import { Findings, OtherFields } from './findings';

const SHOWN = ['image', 'cell', 'frames', 'fps', 'durations', 'flip', 'anchor', 'grip', 'scale', 'smooth'];

function SpriteForm({ pet, name }: { pet: Pet; name: string }) {
  const sprite = fieldsOf(spritesOf(pet)[name]);
  const set = (changes: Fields) =>
    edit((current) => editSprite(current, name, changes), `sprite ${name} ${Object.keys(changes).join()}`);
  const bound = (key: string) => ({
    label: labelOf(key),
    value: sprite[key],
    onChange: (value: unknown) => set({ [key]: value }),
  });
  function rename(to: string) {
    edit((current) => renameSprite(current, name, to));
    if (selection.value.sprite === name) selection.set({ nodes: [], sprite: to });
  }
  const taken = Object.keys(spritesOf(pet)).filter((other) => other !== name);
  return (
    <>
      <Row>
        <NameField label="Name" value={name} taken={taken} tidy={keyword} onChange={rename} />
        <NumberField
          label={labelOf('fps')}
          value={sprite.durations ? undefined : sprite.fps}
          placeholder={sprite.durations ? 'each its own' : String(DEFAULT_FPS)}
          onChange={(fps) => set({ fps, durations: undefined })}
        />
      </Row>
      <Switch {...bound('flip')} />
      <details>
        <summary>Frames, size and feet</summary>
        <NumbersField hasRuns placeholder="all, or such as 0-2, 5" {...bound('frames')} />
        <NumbersField placeholder="all alike" {...bound('durations')} />
        <Row>
          <NumbersField placeholder="automatic" {...bound('cell')} />
          <NumbersField placeholder="bottom centre" {...bound('anchor')} />
        </Row>
        <Row>
          <NumberField placeholder="automatic" {...bound('scale')} />
          <NumbersField placeholder="its edges" {...bound('grip')} />
        </Row>
        <Switch {...bound('smooth')} label="Smooth, for art that is not pixel art" />
      </details>
      <OtherFields fields={sprite} shown={SHOWN} onRemove={(key) => set({ [key]: undefined })} />
    </>
  );
}

export function SpriteInspector({ pet, name }: { pet: Pet; name: string }) {
  const { findings } = useStore(report);
  const placeAt = usePlaceAt();
  const isOwn = Object.hasOwn(spritesOf(pet), name);
  const type = /walk|run/.test(name) ? 'walk' : 'idle';
  return (
    <>
      <div className="portrait">
        <SpriteView load={wardrobeOf(pet).get(name)} size={96} />
        <div>
          <h2>{name}</h2>
          <p className="help">
            {isOwn ? 'Your own sprite.' : hasArt(pet) ? 'From the skin.' : 'A built-in sprite.'}
          </p>
        </div>
      </div>
      <Findings findings={findings.filter(({ sprite }) => sprite === name)} />
      {isOwn && <SpriteForm pet={pet} name={name} />}
      <div className="actions">
        <button type="button" onClick={() => addNext(type, placeAt(), { sprite: name })}>
          Add a node that plays it
        </button>
        {isOwn && (
          <button
            type="button"
            onClick={() => edit((current) => withSprites(current, { [name]: undefined }))}
          >
            Delete
          </button>
        )}
      </div>
    </>
  );
}
