import { report } from '../check/report';
import { type Fields, patched } from '../model/fields';
import { editNode, renameNode } from '../model/graph-edits';
import { isNodeType, kindOf, KINDS, NODE_TYPES } from '../model/kinds';
import { labelOf } from '../model/labels';
import { idOf, type Pet, type PetNode } from '../model/pet';
import { usePart } from '../model/store';
import { edit } from '../model/work';
import { Icon } from '../ui/icon';
import { ChoiceField } from '../ui/inputs';
import { NameField } from '../ui/name-field';
import { ActionForm } from './action-form';
import { ExitsForm } from './exits-form';
import { Findings, OtherFields } from './findings';
import type { FormProps } from './form';
import { ownKeys, OwnForm } from './own-form';

function shownKeys(fields: Fields): string[] {
  const { exits, sprite, seconds } = kindOf(fields);
  return [
    ...['id', 'type', 'position', ...Object.keys(exits), ...ownKeys(fields)],
    ...(sprite ? ['sprite', 'fps'] : []),
    ...(seconds ? ['duration'] : []),
  ];
}

export function NodeInspector({ pet, node }: { pet: Pet; node: PetNode }) {
  const { key, fields } = node;
  const kind = kindOf(fields);
  const findings = usePart(report, ({ ofNode }) => ofNode.get(key));
  const form: FormProps = {
    pet,
    node,
    set: (changes, typedIn) =>
      edit(
        (current) => editNode(current, key, (old) => patched(old, changes)),
        typedIn && `${key} ${typedIn}`,
      ),
  };
  return (
    <>
      <h2 className={`type ${kind.group}`}>
        {isNodeType(fields.type) && <Icon name={fields.type} />}
        {kind.title}
      </h2>
      <p className="help">{kind.help}</p>
      {!isNodeType(fields.type) && (
        <ChoiceField
          label="Type"
          value={fields.type}
          options={NODE_TYPES.map((type) => [type, KINDS[type].title])}
          onChange={(type) => form.set({ ...kindOf({ type }).fresh, ...fields, type })}
        />
      )}
      <OwnForm {...form} />
      {kind.sprite && <ActionForm {...form} />}
      <ExitsForm {...form} />
      <NameField
        label={labelOf('id')}
        value={idOf(node)}
        taken={pet.nodes.filter((other) => other !== node).map(idOf)}
        tidy={(text) => text.trim().normalize()}
        onChange={(id) => edit((current) => renameNode(current, key, id))}
      />
      <Findings findings={findings ?? []} />
      <OtherFields
        fields={fields}
        shown={shownKeys(fields)}
        onRemove={(other) => form.set({ [other]: undefined })}
      />
    </>
  );
}
