// How a Move moves.
import { ChoiceField, NumbersField, type Options, PairsField, Row, Switch } from '../ui/inputs';
import { bound, type FormProps } from './form';

export const COURSE_KEYS = [
  'on',
  'velocity',
  'endVelocity',
  'velocities',
  'to',
  'at',
  'face',
  'turn',
  'opacity',
];

const SURFACES: Options = [
  ['floor', 'The floor'],
  ['wall', 'A wall'],
  ['ceiling', 'The ceiling'],
  ['air', 'The air'],
];

const FACINGS: Options = [
  ['', 'As it was'],
  ['left', 'Left'],
  ['right', 'Right'],
  ['back', 'The other way'],
  ['pointer', 'The pointer'],
];

export function CourseForm(form: FormProps) {
  const { node, set } = form;
  return (
    <>
      <Row>
        <ChoiceField {...bound(form, 'on')} value={node.fields.on ?? 'floor'} options={SURFACES} />
        <ChoiceField
          {...bound(form, 'face')}
          options={FACINGS}
          onChange={(face) => set({ face: face || undefined })}
        />
      </Row>
      <Row>
        <NumbersField {...bound(form, 'velocity')} placeholder="0, 0" />
        <NumbersField {...bound(form, 'endVelocity')} placeholder="the same" />
      </Row>
      <p className="help">Forward, down: in pixels a second.</p>
      <details>
        <summary>Places, turning and fading</summary>
        <PairsField {...bound(form, 'velocities')} placeholder="such as 48, 0; 24, 0" />
        <Row>
          <NumbersField {...bound(form, 'at')} placeholder="where it is" />
          <NumbersField {...bound(form, 'to')} placeholder="no place" />
        </Row>
        <NumbersField {...bound(form, 'opacity')} placeholder="1, 1" />
        <Switch {...bound(form, 'turn')} onChange={(turn) => set({ turn: turn || undefined })} />
      </details>
    </>
  );
}
