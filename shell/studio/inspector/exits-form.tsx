// Where a node leads. These lists do for the keyboard what wires do for the mouse.
import { MAX_PATHS, MIN_PATHS } from '../../../web/generated/catalogue';
import { type Exit, exitsOf, itemsOf, withExit, withItem } from '../model/exits';
import { listOf } from '../model/fields';
import { editNode } from '../model/graph-edits';
import { exitLabel } from '../model/labels';
import { nodesById } from '../model/pet';
import { edit } from '../model/work';
import { Icon, IconButton } from '../ui/icon';
import { ChoiceField, NumberField, type Options, optionsOf, Row } from '../ui/inputs';
import type { FormProps } from './form';

export function ExitsForm({ pet, node: { key, fields }, set }: FormProps) {
  const options: Options = [['', 'Nowhere yet'], ...optionsOf([...nodesById(pet.nodes).keys()].sort())];
  const exits = exitsOf(fields);
  const target = (exit: Exit, label: string) => (
    <ChoiceField
      key={exit.name}
      label={label}
      value={exit.target}
      options={options}
      onChange={(id) => edit((current) => editNode(current, key, (old) => withExit(old, exit.name, id)))}
    />
  );
  if (fields.type !== 'random') {
    const lists = exits.map((exit) => target(exit, exitLabel(exit.label)));
    return exits.length === 2 ? <Row>{lists}</Row> : lists;
  }
  return (
    <>
      {exits.map((exit, index) => (
        <Row key={index}>
          {target(exit, `Path ${index + 1}`)}
          <NumberField
            label={`Weight ${index + 1}`}
            value={itemsOf(fields, 'paths')[index]?.weight}
            placeholder="1"
            onChange={(weight) =>
              set({ paths: withItem(fields, 'paths', index, { weight }).paths }, `weight ${index}`)
            }
          />
          <IconButton
            icon="close"
            label={`Remove path ${index + 1}`}
            disabled={exits.length <= MIN_PATHS}
            onClick={() => set({ paths: listOf(fields.paths).toSpliced(index, 1) })}
          />
        </Row>
      ))}
      <button
        type="button"
        disabled={exits.length >= MAX_PATHS}
        onClick={() => set({ paths: [...listOf(fields.paths), {}] })}
      >
        <Icon name="plus" />
        Another path
      </button>
    </>
  );
}
