// With nothing selected: the pet's name, and all of its problems.
import { showNode } from '../canvas/commands';
import { type Finding, report } from '../check/report';
import { cutSkinUp } from '../import/import';
import { withoutSkin } from '../model/art-edits';
import { giftsOf, titleOf } from '../model/home-edits';
import { idOf, nameKey, nameOf, nodeWithKey, type Pet, skinKey, skinOf, withFile } from '../model/pet';
import { useStore } from '../model/store';
import { desk, edit, selection, turnTo } from '../model/work';
import { TextField } from '../ui/inputs';
import { OtherFields, toneOf } from './findings';

function Problem({ pet, finding }: { pet: Pet; finding: Finding }) {
  const node = nodeWithKey(pet, finding.node);
  const { sprite, gift, message } = finding;
  if (!node && sprite === undefined && gift === undefined)
    return <p className={toneOf(finding)}>{message}</p>;
  function show() {
    turnTo(finding.code === 'bad-shape' ? 'picture' : gift === undefined ? 'graph' : 'home');
    if (node) showNode(node.key);
    else selection.set({ nodes: [], sprite, gift });
  }
  const owner = gift === undefined ? `Sprite ${sprite}` : titleOf(giftsOf(pet)[gift] ?? {});
  return (
    <button type="button" className={toneOf(finding)} onClick={show}>
      <b>{node ? idOf(node) || 'A node' : owner}</b> {message}
    </button>
  );
}

export function Problems({ pet }: { pet: Pet }) {
  const { findings } = useStore(report);
  return findings.map((finding, index) => <Problem key={index} pet={pet} finding={finding} />);
}

const TIPS = {
  graph: [
    'The pet follows the wires from Start, and begins again at each End.',
    'Drag from a node’s dot to another node to wire them.',
    'Click a node or a sprite to change it.',
    'The glowing node is what the live pet is doing now. You can click it and pick it up.',
  ],
  home: [
    'Here the pet has all of your gifts. In a hunt, visitors find them one by one.',
    'Export has the markup that hides each on your site. An Unlock node can give one too.',
    'Click a gift to name it, or to have it repaint a built-in one.',
  ],
};

export function PetInspector({ pet }: { pet: Pet }) {
  const { findings } = useStore(report);
  const tips = TIPS[useStore(desk) === 'home' ? 'home' : 'graph'];
  const set = (key: string, value?: string) => edit((current) => withFile(current, { [key]: value }), key);
  const isPlain = (key: string) => key !== 'version' || pet.file.version === 1 || pet.file.version === 2;
  return (
    <>
      <h2>Your pet</h2>
      <TextField
        label="Pet’s name"
        value={nameOf(pet)}
        placeholder="Pim"
        onChange={(name) => set(nameKey(pet), name)}
      />
      {findings.length > 0 ? (
        <>
          <h3>Problems</h3>
          <Problems pet={pet} />
        </>
      ) : (
        <>
          <h3>How it works</h3>
          <ul className="help tips">
            {tips.map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </>
      )}
      {skinOf(pet) && (
        <div className="actions">
          <button type="button" onClick={cutSkinUp}>
            Cut its skin up
          </button>
          <button type="button" onClick={() => edit(withoutSkin)}>
            Remove its skin
          </button>
        </div>
      )}
      <OtherFields
        fields={pet.file}
        shown={['version', '$schema', 'studio', 'sprites', 'images', nameKey(pet), skinKey(pet)].filter(
          isPlain,
        )}
        onRemove={set}
      />
    </>
  );
}
