// Shows what an import has understood and what it has left out, before it changes anything.
import { useState } from 'react';
import { type Animation, type Draft, FORMAT_NAMES, ROLES, warningsOf } from '../../../web/import';
import { plainName } from '../../../web/import/names';
import { wardrobeOf } from '../check/clips';
import type { Asked, Merging } from '../import/questions';
import { counted, freeName } from '../model/fields';
import { hasArt, nameOf } from '../model/pet';
import { BUILT_IN_SPRITES } from '../model/vocabulary';
import { usePet } from '../model/work';
import { AnimationView } from './animation-view';
import { Dialog } from './dialog';
import { Facing, walkerOf } from './facing';
import { ChoiceField, optionsOf, Switch } from './inputs';

/** Whichever had that role goes back to its own name. */
function withRole(animations: Animation[], chosen: Animation, name: string): Animation[] {
  const taken = [name, ...animations.filter((other) => other !== chosen).map((other) => other.name)];
  return animations.map((animation) => {
    if (animation === chosen) return { ...animation, name };
    return animation.name === name
      ? { ...animation, name: freeName(plainName(animation.label), taken) }
      : animation;
  });
}

function Roles({
  animations,
  onChange,
}: {
  animations: Animation[];
  onChange: (changed: Animation[]) => void;
}) {
  const faceLeft = (which: Animation, flip: boolean) =>
    onChange(animations.map((animation) => (animation === which ? { ...animation, flip } : animation)));
  return (
    <>
      <p>Check what each picture is for. Here they should all face right.</p>
      <ul className="roles">
        {animations.map((animation, index) => {
          const { label, name, flip } = animation;
          return (
            <li key={index}>
              <AnimationView {...animation} />
              <ChoiceField
                label={`${label} is for`}
                value={name}
                options={optionsOf(new Set([...ROLES, plainName(label) || name, name, ...BUILT_IN_SPRITES]))}
                onChange={(role) => onChange(withRole(animations, animation, role))}
              />
              <Switch label="Drawn facing left" value={flip} onChange={(on) => faceLeft(animation, on)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function LeftOutList({ leftOut }: Pick<Draft, 'leftOut'>) {
  return (
    <>
      <h3>Left out: {leftOut.length}</h3>
      <ul className="left-out" tabIndex={0} aria-label="Left out">
        {leftOut.map(({ name, why }, index) => (
          <li key={index}>
            <b>{name}</b>: {why}
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReviewDialog({ about: { draft, clashes }, answer }: Asked<'review'>) {
  const pet = usePet();
  const [animations, setAnimations] = useState(draft.animations);
  const kept = hasArt(pet) && !clashes ? [...wardrobeOf(pet).keys()] : [];
  const names = animations.map(({ name }) => name);
  const overwritten = names.filter((name) => kept.includes(name));
  const lacks =
    names.length > 0 && !draft.skin && draft.nodes.length === 0 ? warningsOf([...kept, ...names]) : [];
  const walker = walkerOf(animations);
  const offer = (merging: Merging, label: string, className?: string) => (
    <button type="button" className={className} onClick={() => answer({ animations, merging })}>
      {label}
    </button>
  );
  return (
    <Dialog
      title={`Import ${draft.name || FORMAT_NAMES[draft.format]}`}
      className="review"
      unsaved={animations !== draft.animations && 'your corrections'}
      onClose={() => answer()}
    >
      {draft.isGuessed && <Roles animations={animations} onChange={setAnimations} />}
      {!draft.isGuessed && names.length > 0 && (
        <p>
          It has {counted(names.length, 'sprite')}
          {draft.nodes.length > 0 && `, and its behaviour as ${counted(draft.nodes.length, 'node')}`}.
        </p>
      )}
      {walker && (
        <Facing onTurn={() => setAnimations(animations.map((each) => ({ ...each, flip: !each.flip })))}>
          <AnimationView {...walker} />
        </Facing>
      )}
      <div className="findings" aria-live="polite">
        {[...lacks, ...(overwritten.length > 0 ? [`This replaces your ${overwritten.join(', ')}.`] : [])].map(
          (text) => (
            <p key={text} className="finding warning">
              {text}
            </p>
          ),
        )}
      </div>
      {draft.leftOut.length > 0 && <LeftOutList leftOut={draft.leftOut} />}
      {clashes && (
        <p>
          Should it be added to {nameOf(pet) || 'the open pet'}’s pictures, or replace that pet with a new
          one? What it replaces stays in My pets.
        </p>
      )}
      <div className="actions">
        {clashes && offer('add', 'Add to them')}
        {clashes ? offer('replace', 'Replace', 'primary') : offer('add', 'Import', 'primary')}
      </div>
    </Dialog>
  );
}
