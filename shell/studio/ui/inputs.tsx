// Labelled form fields. They hold no rules: what is typed goes into the file, and the checker answers.
import { memo, type ReactNode, useId, useState } from 'react';
import { asNumber, listOf, textOf } from '../model/fields';
import { endGesture } from '../model/work';

interface FieldProps<Value> {
  label: string;
  value: unknown;
  placeholder?: string;
  autoFocus?: boolean;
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
    inputMode?: 'decimal';
  },
) {
  const { label, value, placeholder, onChange, parse, show = textOf, inputMode, autoFocus } = props;
  const [typed, setTyped] = useState<{ text: string; gave: string }>();
  const draft = typed?.gave === show(value) ? typed : undefined;
  const id = useId();
  function type(text: string) {
    const parsed = parse(text);
    setTyped({ text, gave: show(parsed) });
    onChange(parsed);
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
        autoFocus={autoFocus}
        onChange={(event) => type(event.target.value)}
        onBlur={() => {
          setTyped(undefined);
          endGesture();
        }}
      />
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

/** A longer run is left as it was typed, for the checker to refuse. */
const LONGEST_RUN = 4096;

/** `0-2` is 0, 1, 2, and `2-0` runs backwards. */
function expanded(item: string): unknown[] {
  const [from = NaN, to = NaN] = /^(\d+)-(\d+)$/.exec(item)?.slice(1).map(Number) ?? [];
  const length = Math.abs(to - from) + 1;
  return length <= LONGEST_RUN
    ? Array.from({ length }, (_, at) => from + at * Math.sign(to - from))
    : [asNumber(item)];
}

function parseNumbers(text: string, hasRuns = false): unknown[] | undefined {
  const joined = hasRuns ? text.replace(/\s*(?:[-–—]|\.\.+)\s*/g, '-') : text;
  const items = joined.split(/[\s,;×x]+/).filter(Boolean);
  return items.length > 0
    ? items.flatMap((item) => (hasRuns ? expanded(item) : [asNumber(item)]))
    : undefined;
}

const showNumbers = (value: unknown) => textOf(value) || listOf(value).map(textOf).join(', ');

export const NumbersField = ({
  hasRuns,
  ...props
}: FieldProps<unknown[] | undefined> & { hasRuns?: boolean }) => (
  <Typed {...props} parse={(text) => parseNumbers(text, hasRuns)} show={showNumbers} />
);

function parsePairs(text: string): unknown[][] | undefined {
  const numbers = parseNumbers(text);
  return numbers?.flatMap((_, at) => (at % 2 === 0 ? [numbers.slice(at, at + 2)] : []));
}

export const PairsField = (props: FieldProps<unknown[][] | undefined>) => (
  <Typed {...props} parse={parsePairs} show={(pairs) => listOf(pairs).map(showNumbers).join('; ')} />
);

export type Options = readonly (readonly [value: string, label: string])[];

export const optionsOf = (names: Iterable<string>): Options => [...names].map((name) => [name, name]);

/** A list may name every node of a large graph, and is not drawn again on each keystroke. */
const OptionList = memo(
  function OptionList({ options }: { options: Options }) {
    return options.map(([option, text]) => (
      <option key={option} value={option}>
        {text}
      </option>
    ));
  },
  (before, after) => String(before.options) === String(after.options),
);

export function ChoiceField({ label, value, options, onChange }: FieldProps<string> & { options: Options }) {
  const id = useId();
  const chosen = textOf(value);
  const isOffered = options.some(([option]) => option === chosen);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={chosen} onChange={(event) => onChange(event.target.value)} onBlur={endGesture}>
        {!isOffered && <option value={chosen}>{chosen ? `${chosen} (unknown)` : 'Choose…'}</option>}
        <OptionList options={options} />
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

export function Slider(props: {
  label: string;
  value: number;
  range: [least: number, most: number];
  onChange: (value: number) => void;
}) {
  const [min, max] = props.range;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      <input
        id={id}
        type="range"
        {...{ min, max }}
        value={props.value}
        onChange={(event) => props.onChange(event.target.valueAsNumber)}
        onBlur={endGesture}
      />
    </div>
  );
}
