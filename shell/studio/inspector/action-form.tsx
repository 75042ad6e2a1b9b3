// For nodes that play a sprite: which one, how fast and for how long.
import { NodeSprite } from '../canvas/card';
import { boundsOf, durationOf } from '../canvas/summary';
import { wardrobeOf } from '../check/clips';
import { type Fields, patched } from '../model/fields';
import { kindOf } from '../model/kinds';
import { labelOf } from '../model/labels';
import { BUILT_IN_SPRITES } from '../model/vocabulary';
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
    label: labelOf(`duration.${key}`),
    value: duration[key],
    placeholder: String(usual),
    onChange: (value: unknown) => change({ [key]: value }, `duration ${key}`),
  });
  return (
    <>
      <Row>
        <NumberField {...limit('min', min)} />
        <NumberField {...limit('max', max)} />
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
  const owned = [...wardrobeOf(pet).keys()];
  const lacking: Options = BUILT_IN_SPRITES.filter((name) => !owned.includes(name)).map((name) => [
    name,
    `${name} (not drawn yet)`,
  ]);
  return (
    <>
      <Row>
        <NodeSprite node={node} size={48} />
        <ChoiceField
          label="Sprite"
          value={node.fields.sprite}
          options={[...usual, ...optionsOf(owned.toSorted()), ...lacking]}
          onChange={(sprite) => set({ sprite: sprite || undefined })}
        />
        <NumberField placeholder="its own" {...bound(form, 'fps')} />
      </Row>
      {seconds && <DurationForm {...form} />}
    </>
  );
}
