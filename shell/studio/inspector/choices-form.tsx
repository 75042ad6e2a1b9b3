// The answers that an Ask offers. Where each leads is with the other exits.
import { MAX_CHOICES } from '../../../web/generated/catalogue';
import { itemsOf, withItem } from '../model/exits';
import { type Fields, listOf } from '../model/fields';
import { labelOf } from '../model/labels';
import { Icon, IconButton } from '../ui/icon';
import { Row, TextField } from '../ui/inputs';
import type { FormProps } from './form';

export function ChoicesForm({ node: { fields }, set }: FormProps) {
  const choices = itemsOf(fields, 'choices');
  const part = (choice: Fields, index: number, key: string) => ({
    label: labelOf(`choices[${index}].${key}`),
    value: choice[key],
    onChange: (value: unknown) =>
      set({ choices: withItem(fields, 'choices', index, { [key]: value }).choices }, `${key} ${index}`),
  });
  return (
    <>
      {choices.map((choice, index) => (
        <Row key={index}>
          <TextField {...part(choice, index, 'label')} />
          <TextField {...part(choice, index, 'href')} placeholder="none" />
          <IconButton
            icon="close"
            label={`Remove answer ${index + 1}`}
            disabled={choices.length <= 1}
            onClick={() => set({ choices: listOf(fields.choices).toSpliced(index, 1) })}
          />
        </Row>
      ))}
      <button
        type="button"
        disabled={choices.length >= MAX_CHOICES}
        onClick={() => set({ choices: [...listOf(fields.choices), { label: 'Maybe' }] })}
      >
        <Icon name="plus" />
        Another answer
      </button>
    </>
  );
}
