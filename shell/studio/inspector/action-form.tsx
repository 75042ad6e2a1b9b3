// For nodes that play a sprite: which one, how fast and for how long.
import { NodeSprite } from '../canvas/card';
import { boundsOf, durationOf } from '../canvas/summary';
import { wardrobeOf } from '../check/clips';
import { type Fields, patched } from '../model/fields';
import { kindOf } from '../model/kinds';
import { ChoiceField, NumberField, type Options, optionsOf, Row, Switch } from '../ui/inputs';
import { bound, type FormProps } from './form';

const UNITS: Options = [
  ['time', 'seconds'],
  ['loops', 'loops'],
];

function DurationForm({ node: { fields }, set }: FormProps) {
  const duration = durationOf(fields);
  const [min, max] = boundsOf(fields);
  function change(changes: Fields, typedIn?: string) {
    const changed = patched(duration, changes);
    set({ duration: Object.keys(changed).length > 0 ? changed : undefined }, typedIn);
  }
  const limit = (key: string, usual: number) => ({
    value: duration[key],
    placeholder: String(usual),
    onChange: (value: unknown) => change({ [key]: value }, `duration ${key}`),
  });
  return (
    <>
      <Row>
        <NumberField label="Min length" {...limit('min', min)} />
        <NumberField label="Max length" {...limit('max', max)} />
        <ChoiceField
          label="Counted in"
          value={duration.mode ?? 'time'}
          options={UNITS}
          onChange={(mode) => change({ mode: mode === 'time' ? undefined : mode })}
        />
      </Row>
      {duration.mode !== 'loops' && (
        <Switch
          label="Let the animation finish"
          value={duration.finishAnimation}
          onChange={(on) => change({ finishAnimation: on || undefined })}
        />
      )}
    </>
  );
}

export function ActionForm(form: FormProps) {
  const { pet, node, set } = form;
  const { fresh, seconds } = kindOf(node.fields);
  const usual: Options = fresh?.sprite ? [] : [['', 'Usual']];
  return (
    <>
      <Row>
        <NodeSprite node={node} size={48} />
        <ChoiceField
          label="Sprite"
          value={node.fields.sprite}
          options={[...usual, ...optionsOf([...wardrobeOf(pet).keys()].sort())]}
          onChange={(sprite) => set({ sprite: sprite || undefined })}
        />
        <NumberField label="Frames/s" placeholder="its own" {...bound(form, 'fps')} />
      </Row>
      {seconds && <DurationForm {...form} />}
    </>
  );
}
