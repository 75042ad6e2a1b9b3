// Where the pet wears a hat, holds things and blinks: guessed by the core, and dragged by the author.
import { type PointerEvent, useEffect, useState } from 'react';
import type { Pixels } from '../../../web/import/images/pixels';
import type { Box } from '../../../web/internal/core/protocol';
import type { SpriteLayout } from '../../../web/internal/pet-file/checker';
import { readAndCheck } from '../../../web/internal/pet-file/load';
import { core } from '../check/core';
import { editSprite } from '../model/art-edits';
import { type Fields, fieldsOf } from '../model/fields';
import { type Pet, spritesOf } from '../model/pet';
import { edit, endGesture } from '../model/work';
import { ChoiceField, optionsOf, Slider } from '../ui/inputs';
import { within } from './drawing';
import { ARROWS, placed } from './paper';

type Marks = NonNullable<SpriteLayout['marks']>;

const UNSAID = { head: undefined, hands: undefined, eyes: undefined };

/** Those in effect on a sprite, once the core has guessed the ones that it does not give. */
export function useMarks(pet: Pet, name: string, isWanted: boolean): Marks | undefined {
  const { image, cell, frames, flip, anchor, ...others } = fieldsOf(spritesOf(pet)[name]);
  const { images } = pet.file;
  const [guess, setGuess] = useState<Marks>();
  useEffect(() => {
    if (!isWanted) return undefined;
    let isLatest = true;
    const alone = { images, sprites: { idle: { image, cell, frames, flip, anchor } } };
    void readAndCheck(core().check, alone, {}).then(
      ({ select }) => isLatest && setGuess(select().sprites[0]?.marks),
    );
    return () => void (isLatest = false);
  }, [isWanted, images, image, cell, frames, flip, anchor]);
  const given = Object.entries(others).filter(([key, value]) => key in UNSAID && Array.isArray(value));
  return isWanted && guess ? { ...guess, ...Object.fromEntries(given) } : undefined;
}

const mark = (name: string, changes: Fields, gesture?: string) =>
  edit((pet) => editSprite(pet, name, changes), gesture);

function Handle(props: {
  label: string;
  place: readonly number[];
  paper: Pixels;
  box: Box;
  onMove: (place: number[]) => void;
}) {
  const { label, place, paper, box } = props;
  const [x = 0, y = 0, across = 0, down = 0] = place;
  /** From the place to the pointer that holds it. */
  const [grip, setGrip] = useState<[number, number]>();

  function moveTo(left: number, top: number) {
    const to = [within(Math.round(left), box.width - across), within(Math.round(top), box.height - down)];
    if (to[0] !== x || to[1] !== y) props.onMove([...to, ...place.slice(2)]);
  }
  function offset({ currentTarget, clientX, clientY }: PointerEvent, [left, top]: [number, number]) {
    const pixel = (currentTarget.closest('.paper')?.clientWidth ?? 1) / paper.width;
    return [clientX / pixel - left, clientY / pixel - top] as [number, number];
  }
  return (
    <div className="mark" style={placed(paper, box.x + x, box.y + y, across, down)}>
      <button
        type="button"
        aria-label={label}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setGrip(offset(event, [x, y]));
        }}
        onPointerMove={(event) => grip && moveTo(...offset(event, grip))}
        onLostPointerCapture={() => {
          setGrip(undefined);
          endGesture();
        }}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          moveTo(x + step.x, y + step.y);
        }}
      >
        <span>{label}</span>
      </button>
    </div>
  );
}

interface MarksProps {
  name: string;
  marks: Marks;
  box: Box;
}

export function MarkHandles({ name, marks, ...room }: MarksProps & { paper: Pixels }) {
  const { head, hands, eyes } = marks;
  return (
    <>
      <Handle label="Head" place={head} {...room} onMove={(to) => mark(name, { head: to }, 'head')} />
      <Handle label="Hands" place={hands} {...room} onMove={(to) => mark(name, { hands: to }, 'hands')} />
      {eyes.map((eye, index) => (
        <Handle
          key={index}
          label={`Eye ${index + 1}`}
          place={eye}
          {...room}
          onMove={(to) => mark(name, { eyes: eyes.map((old) => (old === eye ? to : old)) }, `eye ${index}`)}
        />
      ))}
    </>
  );
}

export function MarkControls({ name, marks: { eyes }, box }: MarksProps) {
  const usual = Math.ceil(Math.min(box.width, box.height) / 10);
  const [, , width = usual, height = usual] = eyes[0] ?? [];
  const fitted = (x: number, y: number, across: number, down: number) => [
    within(Math.round(x), box.width - across),
    within(Math.round(y), box.height - down),
    across,
    down,
  ];
  const eyeAt = (index: number) =>
    eyes[index] ?? fitted(box.width * (0.35 + 0.3 * index), box.height / 3, width, height);
  const resize = (across: number, down: number) =>
    mark(name, { eyes: eyes.map(([x, y]) => fitted(x, y, across, down)) }, 'eye size');
  return (
    <div className="mark-controls">
      <p className="help">
        Drag Head to where a hat goes, Hands to where it holds things, and a box over each eye.
      </p>
      <div className="row">
        <ChoiceField
          label="Eyes that blink"
          value={eyes.length}
          options={optionsOf(['0', '1', '2'])}
          onChange={(count) =>
            mark(name, { eyes: Array.from({ length: Number(count) }, (_, at) => eyeAt(at)) })
          }
        />
        <button type="button" onClick={() => mark(name, UNSAID)}>
          Guess again
        </button>
      </div>
      {eyes.length > 0 && (
        <div className="row">
          <Slider
            label="Eye width"
            range={[1, Math.ceil(box.width / 2)]}
            value={width}
            onChange={(across) => resize(across, height)}
          />
          <Slider
            label="Eye height"
            range={[1, Math.ceil(box.height / 2)]}
            value={height}
            onChange={(down) => resize(width, down)}
          />
        </div>
      )}
    </div>
  );
}
