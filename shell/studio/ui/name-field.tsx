// A name that others refer to. It is taken only when the author has finished, since on the way to "walk-fast"
// it would be "walk", and carry off whatever refers to that.
import { useEffect, useEffectEvent, useId, useState } from 'react';

export function NameField(props: {
  label: string;
  value: string;
  taken: readonly string[];
  tidy: (text: string) => string;
  onChange: (name: string) => void;
}) {
  const { label, value, taken, tidy, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const id = useId();
  const name = typed === undefined ? value : tidy(typed);
  const refusal =
    name === value ? '' : !name ? 'It needs a name.' : taken.includes(name) && 'That name is taken.';

  function finish() {
    if (!refusal && name !== value) onChange(name);
    setTyped(undefined);
  }
  // A click on the canvas can take the form away without a blur.
  const onLeave = useEffectEvent(finish);
  useEffect(() => () => onLeave(), []);

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={typed ?? value}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={!!refusal}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={finish}
        onKeyDown={({ key }) => {
          if (key === 'Enter' && !refusal) finish();
          if (key === 'Escape') setTyped(undefined);
        }}
      />
      {refusal && <small role="alert">{value ? `${refusal} It stays “${value}”.` : refusal}</small>}
    </div>
  );
}
