// The fields that belong to one type of node alone.
import { useState } from 'react';
import { SOUND_IDS } from '../../../web/generated/catalogue';
import { Speaker } from '../../../web/internal/sound/speaker';
import { gifts } from '../../../web/public/gifts';
import { core } from '../check/core';
import { type Fields, listOf, textOf } from '../model/fields';
import { ownGiftIds } from '../model/home-edits';
import { EVENTS, FACTS, furtherNeedOf, kindOf } from '../model/kinds';
import { Icon, IconButton } from '../ui/icon';
import { ChoiceField, NumberField, type Options, optionsOf, Row, TextField } from '../ui/inputs';
import { ChoicesForm } from './choices-form';
import { COURSE_KEYS, CourseForm } from './course-form';
import { bound, type FormProps } from './form';

const GIFTS: Options = gifts.map(({ id, name }) => [id, name] as const).sort();

const FIRST_VALUES: Readonly<Record<string, Fields>> = {
  name: { name: 'hello' },
  gift: { gift: 'telescope' },
  path: { path: '/blog/*' },
  range: { min: 50, max: 100 },
  count: { name: 'visits', min: 1, max: undefined },
  page: { name: 'submit', selector: undefined },
};

/** The further fields that a fact or an event needs, with values to start from. */
const detailsOf = (fields: Fields): Fields =>
  FIRST_VALUES[fields.event === 'page' ? 'page' : furtherNeedOf(fields)] ?? {};

export const ownKeys = (fields: Fields): string[] => [
  ...kindOf(fields).fields,
  ...Object.keys(detailsOf(fields)),
  ...(kindOf(fields).fields.includes('add') ? ['set'] : []),
  ...(kindOf(fields).fields.includes('course') ? COURSE_KEYS : []),
];

/** Choosing another fact or event swaps the details of the old for those of the new. */
function choose({ node: { fields }, set }: FormProps, key: string, choice: string): void {
  const dropped = Object.keys(detailsOf(fields)).map((old) => [old, undefined] as const);
  const needed = Object.entries(detailsOf({ ...fields, [key]: choice }));
  const isAlike = detailsOf(fields) === detailsOf({ ...fields, [key]: choice });
  const details = needed.map(([detail, usual]) => [detail, isAlike ? fields[detail] : usual] as const);
  set({ [key]: choice, ...Object.fromEntries([...dropped, ...details]) });
}

let speaker: Speaker | undefined;

function playSound(name: string): void {
  speaker ??= new Speaker(core());
  speaker.play([name]);
}

function Lines({ node: { fields }, set }: FormProps) {
  const lines = listOf(fields.text).length > 0 ? listOf(fields.text) : [textOf(fields.text)];
  const [added, setAdded] = useState<number>();
  const keep = (kept: unknown[], typedIn?: string) =>
    set({ text: kept.length > 1 ? kept : kept[0] }, typedIn);
  return (
    <>
      {lines.map((line, index) => (
        <Row key={index}>
          <TextField
            label={index === 0 ? 'It says' : `Or, line ${index + 1}`}
            value={line}
            autoFocus={index === added}
            onChange={(text = '') => keep(lines.with(index, text), `line ${index}`)}
          />
          {lines.length > 1 && (
            <IconButton
              icon="close"
              label={`Remove line ${index + 1}`}
              onClick={() => keep(lines.toSpliced(index, 1))}
            />
          )}
        </Row>
      ))}
      <button
        type="button"
        onClick={() => {
          setAdded(lines.length);
          keep([...lines, '']);
        }}
      >
        <Icon name="plus" />
        Another line
      </button>
    </>
  );
}

function Sound({ node: { fields }, set }: FormProps) {
  return (
    <Row>
      <ChoiceField
        label="Sound"
        value={fields.sound}
        options={optionsOf(SOUND_IDS.toSorted())}
        onChange={(sound) => {
          set({ sound }, 'sound');
          playSound(sound);
        }}
      />
      <IconButton icon="start" label="Listen" onClick={() => playSound(textOf(fields.sound))} />
    </Row>
  );
}

const CHANGES: Options = [
  ['add', 'Add to it'],
  ['set', 'Set it'],
];

function Amount(form: FormProps) {
  const { fields } = form.node;
  // An empty box leaves neither key in the file.
  const [chosen, setChosen] = useState('add');
  const key = 'set' in fields ? 'set' : 'add' in fields ? 'add' : chosen;
  function change(to: string) {
    setChosen(to);
    form.set({ add: undefined, set: undefined, [to]: fields[key] ?? 1 });
  }
  return (
    <Row>
      <ChoiceField label="Change" value={key} options={CHANGES} onChange={change} />
      <div onFocus={() => setChosen(key)}>
        <NumberField {...bound(form, key)} />
      </div>
    </Row>
  );
}

export function OwnForm(form: FormProps) {
  const { fields } = form.node;
  const keys = ownKeys(fields);
  const chooser = (key: string, label: string, labels: Record<string, string>) => (
    <ChoiceField
      label={label}
      value={fields[key]}
      options={Object.entries(labels)}
      onChange={(choice) => choose(form, key, choice)}
    />
  );
  return (
    <>
      {keys.includes('text') && <Lines {...form} />}
      {keys.includes('sound') && <Sound {...form} />}
      {keys.includes('fact') && chooser('fact', 'Question', FACTS)}
      {keys.includes('event') && chooser('event', 'When', EVENTS)}
      {keys.includes('gift') && (
        <ChoiceField options={[...optionsOf(ownGiftIds(form.pet)), ...GIFTS]} {...bound(form, 'gift')} />
      )}
      {keys.includes('path') && <TextField placeholder="* stands for any text" {...bound(form, 'path')} />}
      {keys.includes('name') && <TextField {...bound(form, 'name')} />}
      {keys.includes('selector') && (
        <TextField placeholder={fields.type === 'on' ? 'anywhere' : '#cart'} {...bound(form, 'selector')} />
      )}
      {keys.includes('choices') && <ChoicesForm {...form} />}
      {keys.includes('speed') && <NumberField placeholder="its usual" {...bound(form, 'speed')} />}
      {keys.includes('course') && <CourseForm {...form} />}
      {keys.includes('add') && <Amount {...form} />}
      {keys.includes('min') && (
        <Row>
          <NumberField placeholder={fields.fact === 'count' ? 'any' : '0'} {...bound(form, 'min')} />
          <NumberField placeholder={fields.fact === 'count' ? 'any' : '100'} {...bound(form, 'max')} />
        </Row>
      )}
    </>
  );
}
