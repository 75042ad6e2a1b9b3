// One link on the canvas.
import {
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  getSmoothStepPath,
} from '@xyflow/react';
import { useState } from 'react';
import { exitsOf } from '../model/exits';
import { type Outlet, unwire } from '../model/graph-edits';
import { trail } from '../model/live';
import { idOf, nodesById, type Pet } from '../model/pet';
import { usePart } from '../model/store';
import { edit, selection } from '../model/work';
import { IconButton } from '../ui/icon';

export type WireEdge = Edge<{ outlet: Outlet }, 'wire'>;

export function wiresOf({ nodes }: Pick<Pet, 'nodes'>): WireEdge[] {
  const ids = nodesById(nodes);
  return nodes.flatMap((node) =>
    exitsOf(node.fields).flatMap(({ name, target }): WireEdge | [] => {
      const to = ids.get(target);
      if (!to) return [];
      return {
        id: `${node.key}-${name}`,
        type: 'wire',
        source: node.key,
        sourceHandle: name,
        target: to.key,
        className: to.fields.type === 'end' ? 'to-end' : undefined,
        ariaLabel: `Wire from ${idOf(node)} to ${target}`,
        data: { outlet: { key: node.key, exit: name } },
      };
    }),
  );
}

/** How far above its target's title a wire passes when it doubles back. */
const DETOUR = 30;

export function Wire(props: EdgeProps<WireEdge>) {
  const { source, target, sourceX, sourceY, targetX, targetY, selected, data } = props;
  const [isPointedAt, setPointedAt] = useState(false);
  const isLit = usePart(trail, (keys) => keys.some((key, at) => key === source && keys[at + 1] === target));
  const isNear = usePart(selection, ({ nodes }) => nodes.includes(source) || nodes.includes(target));
  const centerY = targetY - sourceY > 3 * DETOUR ? undefined : targetY - DETOUR;
  const [path, x, y] =
    targetX < sourceX
      ? getSmoothStepPath({ ...props, borderRadius: 12, centerY, offset: 16 })
      : getBezierPath(props);
  // React counts the button as inside the group, although it is drawn in another layer.
  return (
    <g onPointerEnter={() => setPointedAt(true)} onPointerLeave={() => setPointedAt(false)}>
      <BaseEdge path={path} className={isLit ? 'lit' : isNear ? 'near' : undefined} />
      {(selected || isPointedAt) && data && (
        <EdgeLabelRenderer>
          <div className="unwire nodrag nopan" style={{ left: x, top: y }}>
            <IconButton
              icon="close"
              label="Remove this wire"
              onClick={() => edit((pet) => unwire(pet, data.outlet))}
            />
          </div>
        </EdgeLabelRenderer>
      )}
    </g>
  );
}
