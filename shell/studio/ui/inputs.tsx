// Labelled form fields. They hold no rules: what is typed goes into the file, and the checker answers.
import { type ReactNode, useId, useState } from 'react';
import { asNumber, listOf, textOf } from '../model/fields';
import { endGesture } from '../model/work';

interface FieldProps<Value> {
  label: string;
  value: unknown;
  placeholder?: string;
  onChange: (value: Value) => void;
}

export function Row({ children }: { children: ReactNode }) {
  return <div className="row">{children}</div>;
}

/** Shows what was typed for as long as the file holds what that gave, so that "1." can become "1.5". */
function Typed<Value>(
  props: FieldProps<Value> & {
    parse: (text: string) => Value;
    show?: (value: unknown) => string;
    /** Why a value must not go into the file. */
    refuse?: (value: Value) => string | undefined;
    inputMode?: 'decimal';
  },
) {
  const { label, value, placeholder, onChange, parse, show = textOf, refuse, inputMode } = props;
  const [typed, setTyped] = useState<{ text: string; gave: string; refusal?: string }>();
  const draft = typed?.gave === show(value) ? typed : undefined;
  const id = useId();
  function type(text: string) {
    const parsed = parse(text);
    const refusal = refuse?.(parsed);
    setTyped({ text, gave: show(refusal ? value : parsed), refusal });
    if (!refusal) onChange(parsed);
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={draft?.text ?? show(value)}
        placeholder={placeholder}
        inputMode={inputMode}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={draft?.refusal !== undefined}
        onChange={(event) => type(event.target.value)}
        onBlur={() => {
          setTyped(undefined);
          endGesture();
        }}
      />
      {draft?.refusal && <small role="alert">{draft.refusal}</small>}
    </div>
  );
}

export const TextField = (props: FieldProps<string | undefined>) => (
  <Typed {...props} parse={(text) => text || undefined} />
);

const parseNumber = (text: string) => (text.trim() ? asNumber(text.replace(',', '.')) : undefined);

export const NumberField = (props: FieldProps<unknown>) => (
  <Typed {...props} inputMode="decimal" parse={parseNumber} />
);

function parseNumbers(text: string): unknown[] | undefined {
  const items = text.split(/[\s,×x]+/).filter(Boolean);
  return items.length > 0 ? items.map(asNumber) : undefined;
}

const showNumbers = (value: unknown) => textOf(value) || listOf(value).map(textOf).join(', ');

export const NumbersField = (props: FieldProps<unknown[] | undefined>) => (
  <Typed {...props} parse={parseNumbers} show={showNumbers} />
);

/** For a name that others refer to, and which must therefore never be empty or another's, even for a keystroke. */
export function NameField(
  props: FieldProps<string> & { taken: readonly string[]; tidy: (text: string) => string },
) {
  const { taken, tidy, ...rest } = props;
  const refuse = (name: string) => {
    if (!name) return 'It needs a name.';
    return taken.includes(name) ? 'That name is taken.' : undefined;
  };
  return <Typed {...rest} parse={tidy} refuse={refuse} />;
}

export type Options = readonly (readonly [value: string, label: string])[];

export const optionsOf = (names: Iterable<string>): Options => [...names].map((name) => [name, name]);

export function ChoiceField({ label, value, options, onChange }: FieldProps<string> & { options: Options }) {
  const id = useId();
  const chosen = textOf(value);
  const isOffered = options.some(([option]) => option === chosen);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={chosen} onChange={(event) => onChange(event.target.value)} onBlur={endGesture}>
        {!isOffered && <option value={chosen}>{chosen ? `${chosen} (unknown)` : 'Choose…'}</option>}
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label className="switch">
      <input type="checkbox" checked={value === true} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
