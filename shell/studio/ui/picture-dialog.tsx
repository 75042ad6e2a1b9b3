// Makes a pet of one picture, such as a photograph of a drawing on paper.
import { useDeferredValue, useMemo, useState } from 'react';
import { type Animation, fileName } from '../../../web/import';
import { stemOf } from '../../../web/import/entry';
import { blank } from '../../../web/import/images/pixels';
import { animationIn } from '../../../web/import/names';
import { standing } from '../../../web/import/pack';
import { cutOut, DEFAULT_TOLERANCE } from '../../../web/internal/pet-file/cutout';
import { flawOf } from '../check/shapes';
import { fitted, PET_SIDE, shrunk } from '../import/photo';
import type { Asked, Merging } from '../import/questions';
import { hasArt, nameOf } from '../model/pet';
import { BUILT_IN_SPRITES } from '../model/vocabulary';
import { usePet } from '../model/work';
import { PixelsView } from '../pad/paper';
import { AnimationView } from './animation-view';
import { Dialog } from './dialog';
import { Facing } from './facing';
import { ChoiceField, optionsOf, Slider, Switch } from './inputs';

/** Small enough to be cut out again as the slider moves. */
const WORKING_SIDE = 512;

const ADVICE = {
  empty: 'Nothing is left. Lower the tolerance.',
  rectangle:
    'The background is still there, so the pet would be a rectangle. Raise the tolerance, or photograph the drawing with plain paper all round it.',
};

export function PictureDialog({ about: { path, image: whole }, answer }: Asked<'picture'>) {
  const pet = usePet();
  const [cuts, setCuts] = useState(true);
  const [tolerance, setTolerance] = useState(DEFAULT_TOLERANCE);
  const [pixelates, setPixelates] = useState(false);
  const [pixels, setPixels] = useState(PET_SIDE);
  const [flip, setFlip] = useState(false);
  const [role, setRole] = useState(animationIn(stemOf(path)) ?? 'idle');

  const working = useMemo(() => shrunk(whole, WORKING_SIDE), [whole]);
  const settled = useDeferredValue(tolerance);
  const { animation, image, flaw } = useMemo(() => {
    const { image, scale } = fitted(
      cuts ? (cutOut(working, settled) ?? blank(1, 1)) : working,
      pixelates ? pixels : undefined,
    );
    const animation: Animation = { name: 'idle', label: stemOf(path), path, ...standing([image]), scale };
    return { animation, image, flaw: flawOf([image]) };
  }, [path, working, cuts, settled, pixelates, pixels]);

  const offer = (merging: Merging, name: string, label: string, className?: string) => (
    <button
      type="button"
      className={className}
      disabled={flaw === 'empty'}
      onClick={() => answer({ animations: [{ ...animation, name, flip }], merging })}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={`Cut out ${fileName(path)}`} className="picture" onClose={() => answer()}>
      <div
        className={pixelates || !animation.scale ? 'grounds' : 'grounds smooth'}
        role="img"
        aria-label="On light and on dark"
      >
        <PixelsView image={image} />
        <PixelsView image={image} />
      </div>
      <div className="row">
        <Switch label="Remove the background" value={cuts} onChange={setCuts} />
        {cuts && (
          <Slider
            label="Tolerance"
            range={[1, 3 * DEFAULT_TOLERANCE]}
            value={tolerance}
            onChange={setTolerance}
          />
        )}
      </div>
      <div className="row">
        <Switch label="Turn it into pixel art" value={pixelates} onChange={setPixelates} />
        {pixelates && <Slider label="Pixels" range={[16, 48]} value={pixels} onChange={setPixels} />}
      </div>
      <div aria-live="polite">{flaw && <p className="finding warning">{ADVICE[flaw]}</p>}</div>
      <Facing onTurn={() => setFlip(!flip)}>
        <AnimationView {...animation} flip={flip} />
      </Facing>
      {hasArt(pet) && (
        <div className="row">
          <ChoiceField
            label="As the pose"
            value={role}
            options={optionsOf(new Set([...BUILT_IN_SPRITES, role]))}
            onChange={setRole}
          />
          {offer('add', role, `Give it to ${nameOf(pet) || 'the open pet'}`)}
        </div>
      )}
      <div className="actions">
        <button type="button" onClick={() => answer('sheet')}>
          It has several frames
        </button>
        {hasArt(pet)
          ? offer('replace', 'idle', 'Make a new pet', 'primary')
          : offer('add', 'idle', 'Use it', 'primary')}
      </div>
    </Dialog>
  );
}
