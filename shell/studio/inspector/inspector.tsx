// The settings of whatever is selected, or of the whole pet.
import { duplicateSelected, removeSelected } from '../canvas/commands';
import { wardrobeOf } from '../check/clips';
import { GiftInspector } from '../home/gift-inspector';
import { giftsOf } from '../model/home-edits';
import { useStore } from '../model/store';
import { selection, usePet } from '../model/work';
import { NodeInspector } from './node-inspector';
import { PetInspector } from './pet-inspector';
import { SpriteInspector } from './sprite-inspector';

export function Inspector() {
  const pet = usePet();
  const { nodes: keys, sprite, gift: index = -1 } = useStore(selection);
  const gift = giftsOf(pet)[index];
  const chosen = new Set(keys);
  const nodes = pet.nodes.filter(({ key }) => chosen.has(key));
  const [node] = nodes;
  const showsSprite = sprite !== undefined && wardrobeOf(pet).has(sprite);
  return (
    <section className="inspector" aria-label="Settings">
      {nodes.length > 1 && <h2>{nodes.length} nodes</h2>}
      {nodes.length === 1 && node && <NodeInspector key={node.key} pet={pet} node={node} />}
      {node && (
        <div className="actions">
          <button type="button" onClick={duplicateSelected}>
            Duplicate
          </button>
          <button type="button" onClick={() => removeSelected()}>
            Delete
          </button>
        </div>
      )}
      {gift && <GiftInspector key={index} pet={pet} index={index} gift={gift} />}
      {!node &&
        !gift &&
        (showsSprite ? <SpriteInspector key={sprite} pet={pet} name={sprite} /> : <PetInspector pet={pet} />)}
    </section>
  );
}
