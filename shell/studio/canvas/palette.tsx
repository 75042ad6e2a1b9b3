// The list of node types: at the side of the page, and at the end of a wire that was let go over nothing.
import type { DragEvent } from 'react';
import { GROUPS, KINDS, NODE_TYPES, type NodeType } from '../model/kinds';
import { idOf, nodeWithKey } from '../model/pet';
import { usePart } from '../model/store';
import { selection, usePet } from '../model/work';
import { Icon } from '../ui/icon';
import { addNext, looseEnd } from './commands';
import { usePlaceAt } from './view';

export const NODE_DRAG = 'application/x-gardenling-node';

export function TypeButton({ type, onClick }: { type: NodeType; onClick: () => void }) {
  const { title, group, help } = KINDS[type];
  return (
    <button
      type="button"
      className={`type ${group}`}
      title={help}
      aria-label={`Add ${title}`}
      onClick={onClick}
    >
      <Icon name={type} />
      {title}
    </button>
  );
}

function startDrag({ dataTransfer }: DragEvent, type: NodeType): void {
  dataTransfer.setData(NODE_DRAG, type);
  dataTransfer.effectAllowed = 'copy';
}

function Hint() {
  const pet = usePet();
  const keys = usePart(selection, ({ nodes }) => nodes);
  const after = nodeWithKey(pet, looseEnd(pet, keys)?.key);
  return <p className="help">Drag one out, or click to add it{after && ` after “${idOf(after)}”`}.</p>;
}

export function Palette() {
  const placeAt = usePlaceAt();
  return (
    <section className="palette" aria-label="Nodes to add">
      {Object.entries(GROUPS).map(([group, title]) => (
        <div key={group}>
          <h2>{title}</h2>
          <ul>
            {NODE_TYPES.filter((type) => KINDS[type].group === group).map((type) => (
              <li key={type} draggable onDragStart={(event) => startDrag(event, type)}>
                <TypeButton type={type} onClick={() => addNext(type, placeAt())} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      <Hint />
    </section>
  );
}
