import { GIFT_IDS, GIFT_SPOT_IDS, SPOT_SIDE } from '../../../web/generated/catalogue';
import { wardrobeOf } from '../check/clips';
import { report } from '../check/report';
import { Findings, OtherFields } from '../inspector/findings';
import { type Fields, freeName, keyword, listOf, textOf } from '../model/fields';
import { editGift, giftsOf, isBuiltIn, removeGift, renameGift, titleOf } from '../model/home-edits';
import { giftLabelOf } from '../model/labels';
import type { Pet } from '../model/pet';
import { useStore } from '../model/store';
import { edit, NOTHING, selection } from '../model/work';
import { FileButton } from '../ui/file-button';
import {
  ChoiceField,
  NumberField,
  NumbersField,
  type Options,
  optionsOf,
  Row,
  Switch,
  TextField,
} from '../ui/inputs';
import { NameField } from '../ui/name-field';
import { GiftView } from './lists';

const SHOWN = ['id', 'name', 'hint', 'spot', 'use', 'image', 'cell', 'frames', 'fps', 'scale', 'flip'];

export function GiftInspector({ pet, index, gift }: { pet: Pet; index: number; gift: Fields }) {
  const { findings } = useStore(report);
  const set = (changes: Fields) =>
    edit((current) => editGift(current, index, changes), `gift ${index} ${Object.keys(changes).join()}`);
  const bound = (key: string) => ({
    label: giftLabelOf(key),
    value: gift[key],
    onChange: (value: unknown) => set({ [key]: value === '' ? undefined : value }),
  });
  const rename = (id: string) => edit((current) => renameGift(current, gift.id, id));
  const taken = giftsOf(pet).flatMap(({ id }, at) => (at === index ? [] : textOf(id)));
  const repaints = isBuiltIn(gift.id);
  const point = listOf(gift.spot).map(textOf).join(', ');
  const spots: Options = [...optionsOf(GIFT_SPOT_IDS), ...(point ? [[point, `at ${point}`] as const] : [])];
  function remove() {
    edit((current) => removeGift(current, index));
    selection.set(NOTHING);
  }
  return (
    <>
      <div className="portrait">
        <GiftView gift={gift} size={72} />
        <h2>{titleOf(gift)}</h2>
      </div>
      <Findings findings={findings.filter((finding) => finding.gift === index)} />
      <Row>
        <TextField {...bound('name')} />
        <NameField
          label={giftLabelOf('id')}
          value={textOf(gift.id)}
          taken={taken}
          tidy={(text) => keyword(text).replace(/\s+/g, '-')}
          onChange={rename}
        />
      </Row>
      <TextField {...bound('hint')} placeholder="shown in the album until it is found" />
      <ChoiceField
        label="It repaints"
        value={repaints ? gift.id : ''}
        options={[
          ['', 'Nothing: it is a new gift'],
          ...optionsOf(GIFT_IDS.filter((id) => !taken.includes(id)).sort()),
        ]}
        onChange={(id) => rename(id || freeName(`our-${textOf(gift.id)}`, taken))}
      />
      {!repaints && (
        <Row>
          <ChoiceField {...bound('spot')} value={point || (gift.spot ?? 'shelf')} options={spots} />
          <ChoiceField
            {...bound('use')}
            options={[['', 'Admires it'], ...optionsOf([...wardrobeOf(pet).keys()].sort())]}
          />
        </Row>
      )}
      <details>
        <summary>Size and frames</summary>
        <NumberField
          {...bound('scale')}
          placeholder={repaints ? 'to fit' : `to fit ${SPOT_SIDE} pixels; more once it is dragged`}
        />
        <Row>
          <NumbersField {...bound('cell')} placeholder="automatic" />
          <NumberField {...bound('fps')} />
        </Row>
        <NumbersField {...bound('frames')} hasRuns placeholder="all, or such as 0-2, 5" />
        <Switch {...bound('flip')} />
      </details>
      <OtherFields fields={gift} shown={SHOWN} onRemove={(key) => set({ [key]: undefined })} />
      <div className="actions">
        <FileButton aim={{ gift: index }}>Another picture…</FileButton>
        <button type="button" onClick={remove}>
          Delete
        </button>
      </div>
    </>
  );
}
