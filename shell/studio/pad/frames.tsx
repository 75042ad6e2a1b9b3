// For those who want more than one drawing: the frames of a sprite, and the pet's other sprites.
import { DEFAULT_FPS } from '../../../web/generated/catalogue';
import { copyOf, type Pixels } from '../../../web/import/images/pixels';
import { wardrobeOf } from '../check/clips';
import { withSprites } from '../model/art-edits';
import { fieldsOf, listOf } from '../model/fields';
import { type Pet, spritesOf } from '../model/pet';
import { POSES } from '../model/vocabulary';
import { edit } from '../model/work';
import { Icon } from '../ui/icon';
import { ChoiceField, optionsOf, Slider, Switch } from '../ui/inputs';
import { type Drawing, withDrawing, withPose } from './drawing';
import { PixelsView } from './paper';

/** Two or three frames flicker at the usual rate. */
const FIRST_FPS = 4;

export interface Place {
  name: string;
  frame: number;
}

export function Frames(props: {
  pet: Pet;
  drawing: Drawing;
  place: Place;
  hasOnion: boolean;
  onPlace: (place: Place) => void;
  onOnion: (isOn: boolean) => void;
}) {
  const { pet, drawing, place, onPlace } = props;
  const { name, frame } = place;
  const { frames } = drawing;
  const names = [...wardrobeOf(pet).keys()];
  const { fps, durations } = { ...drawing.inherited, ...fieldsOf(spritesOf(pet)[name]) };

  /** Puts `added` after this frame, or with none takes this frame out. */
  function splice(added?: Pixels) {
    const spliced = <Item,>(list: readonly Item[], item: Item | undefined) =>
      item === undefined ? list.toSpliced(frame, 1) : list.toSpliced(frame + 1, 0, item);
    const timing = durations
      ? { durations: spliced(listOf(durations), added && listOf(durations)[frame]) }
      : { fps: fps ?? (frames.length === 1 ? FIRST_FPS : undefined) };
    edit((current) => withDrawing(current, name, { ...drawing, frames: spliced(frames, added) }, timing));
    onPlace({ name, frame: added ? frame + 1 : Math.max(0, frame - 1) });
  }

  function turnToPose(pose: string) {
    if (!names.includes(pose)) edit((current) => withPose(current, pose, name, drawing));
    onPlace({ name: pose, frame: 0 });
  }

  const unmade = POSES.filter((pose) => !names.includes(pose)).map((pose) => [pose, `Add ${pose}`] as const);
  return (
    <div className="frames">
      <ul>
        {frames.map((image, index) => (
          <li key={index}>
            <button
              type="button"
              className="tile"
              aria-label={`Frame ${index + 1}`}
              aria-pressed={index === frame}
              onClick={() => onPlace({ name, frame: index })}
            >
              <PixelsView image={image} />
            </button>
          </li>
        ))}
      </ul>
      <div className="actions">
        <button type="button" onClick={() => frames[frame] && splice(copyOf(frames[frame]))}>
          <Icon name="plus" />
          Add a frame
        </button>
        <button type="button" disabled={frames.length < 2} onClick={() => splice()}>
          Delete frame
        </button>
        <Switch label="Onion skin" value={props.hasOnion} onChange={props.onOnion} />
      </div>
      {frames.length > 1 && (
        <Slider
          label="Frames a second"
          range={[1, 16]}
          value={Number(fps ?? DEFAULT_FPS)}
          onChange={(rate) =>
            edit((current) => withDrawing(current, name, drawing, { fps: rate, durations: undefined }), 'fps')
          }
        />
      )}
      <div className="row">
        <ChoiceField
          label="Pose"
          value={name}
          options={[...optionsOf(names), ...unmade]}
          onChange={turnToPose}
        />
        {name !== 'idle' && names.length > 1 && name in spritesOf(pet) && (
          <button
            type="button"
            onClick={() => edit((current) => withSprites(current, { [name]: undefined }))}
          >
            Delete pose
          </button>
        )}
      </div>
      <p className="help">“idle” is enough: the pet acts any pose that you do not draw.</p>
    </div>
  );
}
