// The fields that belong to one type of node alone.
import { SOUND_IDS } from '../../../web/generated/catalogue';
import { Speaker } from '../../../web/internal/audio';
import { gifts } from '../../../web/public/gifts';
import { core } from '../check/core';
import { type Fields, listOf, textOf } from '../model/fields';
import { EVENTS, FACTS, furtherNeedOf, kindOf } from '../model/kinds';
import { Icon, IconButton } from '../ui/icon';
import { ChoiceField, NumberField, type Options, optionsOf, Row, TextField } from '../ui/inputs';
import { bound, type FormProps } from './form';

const GIFTS: Options = gifts.map(({ id, name }) => [id, name] as const).sort();

const FIRST_VALUES: Readonly<Record<string, Fields>> = {
  name: { name: 'hello' },
  gift: { gift: 'telescope' },
  path: { path: '/blog/*' },
  range: { min: 50, max: 100 },
};

/** The further fields that a fact or an event needs, with values to start from. */
const detailsOf = (fields: Fields): Fields => FIRST_VALUES[furtherNeedOf(fields)] ?? {};

export const ownKeys = (fields: Fields): string[] => [
  ...kindOf(fields).fields,
  ...Object.keys(detailsOf(fields)),
];

/** Choosing another fact or event swaps the details of the old for those of the new. */
function choose({ node: { fields }, set }: FormProps, key: string, choice: string): void {
  const dropped = Object.keys(detailsOf(fields)).map((old) => [old, undefined] as const);
  const needed = Object.entries(detailsOf({ ...fields, [key]: choice }));
  const details = needed.map(([detail, usual]) => [detail, fields[detail] ?? usual] as const);
  set({ [key]: choice, ...Object.fromEntries([...dropped, ...details]) });
}

let speaker: Speaker | undefined;

function playSound(name: string): void {
  speaker ??= new Speaker(core());
  speaker.play([name]);
}

function Lines({ node: { fields }, set }: FormProps) {
  const lines = listOf(fields.text).length > 0 ? listOf(fields.text) : [textOf(fields.text)];
  const keep = (kept: unknown[], typedIn?: string) =>
    set({ text: kept.length > 1 ? kept : kept[0] }, typedIn);
  return (
    <>
      {lines.map((line, index) => (
        <Row key={index}>
          <TextField
            label={index === 0 ? 'It says' : `Or, line ${index + 1}`}
            value={line}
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
      <button type="button" onClick={() => keep([...lines, ''])}>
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
      {keys.includes('gift') && <ChoiceField label="Gift" options={GIFTS} {...bound(form, 'gift')} />}
      {keys.includes('path') && (
        <TextField label="Page’s path, with * for any text" {...bound(form, 'path')} />
      )}
      {keys.includes('name') && (
        <TextField label={fields.type === 'on' ? 'Signal’s name' : 'Event’s name'} {...bound(form, 'name')} />
      )}
      {keys.includes('min') && (
        <Row>
          <NumberField label="From %" placeholder="0" {...bound(form, 'min')} />
          <NumberField label="To %" placeholder="100" {...bound(form, 'max')} />
        </Row>
      )}
    </>
  );
}
