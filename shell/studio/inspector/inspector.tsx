// The settings of whatever is selected, or of the whole pet.
import { duplicateSelected, removeSelected } from '../canvas/commands';
import { wardrobeOf } from '../check/clips';
import { useStore } from '../model/store';
import { selection, usePet } from '../model/work';
import { NodeInspector } from './node-inspector';
import { PetInspector } from './pet-inspector';
import { SpriteInspector } from './sprite-inspector';

export function Inspector() {
  const pet = usePet();
  const { nodes: keys, sprite } = useStore(selection);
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
      {!node &&
        (showsSprite ? <SpriteInspector key={sprite} pet={pet} name={sprite} /> : <PetInspector pet={pet} />)}
    </section>
  );
}
