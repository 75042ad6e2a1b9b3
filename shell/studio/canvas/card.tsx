// One node on the canvas.
import {
  Handle,
  type Node,
  type NodeProps,
  Position,
  useNodeConnections,
  useUpdateNodeInternals,
} from '@xyflow/react';
import { memo, useEffect, useRef } from 'react';
import { clipFor, wardrobeOf } from '../check/clips';
import { report } from '../check/report';
import { exitsOf } from '../model/exits';
import { isNodeType, kindOf, spriteOf } from '../model/kinds';
import { NODE_WIDTH } from '../model/layout';
import { trail } from '../model/live';
import { idOf, type PetNode } from '../model/pet';
import { usePart } from '../model/store';
import { work } from '../model/work';
import { Icon } from '../ui/icon';
import { SpriteView } from '../ui/sprite-view';
import { lengthOf, summaryOf } from './summary';

export type CardNode = Node<{ node: PetNode }, 'card'>;

/** A card as styles/canvas.css lays it out. React Flow renders any that it has not been told this of, to measure it. */
export function shapeOf({ fields }: PetNode): Partial<CardNode> {
  const top = summaryOf(fields) || spriteOf(fields) ? 70 : 28;
  const dot = { width: 14, height: 14 };
  const exits = exitsOf(fields).map(
    ({ name }, index) =>
      ({
        ...dot,
        id: name,
        type: 'source',
        position: Position.Right,
        x: NODE_WIDTH - 7,
        y: top + 22 * index + 4,
      }) as const,
  );
  return {
    initialWidth: NODE_WIDTH,
    initialHeight: top + 22 * exits.length,
    handles: [{ ...dot, type: 'target', position: Position.Left, x: -12, y: 7 }, ...exits],
  };
}

/** What the node plays. A sprite that the art lacks falls back, as it does on the pet. */
export function NodeSprite({ node: { fields }, size }: { node: PetNode; size: number }) {
  const wardrobe = usePart(work, ({ pet }) => wardrobeOf(pet));
  return <SpriteView load={clipFor(wardrobe, spriteOf(fields))} size={size} fps={fields.fps} />;
}

/** It has a fixed height, for which the layout leaves room. The side panel has the whole text, and any others. */
function FirstFinding({ nodeKey }: { nodeKey: string }) {
  const [finding] = usePart(report, ({ ofNode }) => ofNode.get(nodeKey)) ?? [];
  if (!finding) return null;
  const { isError, code, message } = finding;
  return (
    <p className={`finding ${isError ? 'error' : 'warning'}`} data-code={code} title={message}>
      <span>{message}</span>
    </p>
  );
}

export const Card = memo(function Card({ data: { node } }: NodeProps<CardNode>) {
  const { key, fields } = node;
  const kind = kindOf(fields);
  const id = idOf(node);
  const exits = exitsOf(fields);
  const sprite = spriteOf(fields);
  const summary = summaryOf(fields) || sprite;
  const isLedTo = useNodeConnections({ handleType: 'target' }).length > 0;
  const isLit = usePart(trail, (keys) => keys.at(-1) === key);

  // A change of type can swap the handles and leave the size, in which case nothing else measures them again.
  const measure = useUpdateNodeInternals();
  const handles = exits.map(({ name }) => name).join();
  const measured = useRef(handles);
  useEffect(() => {
    if (measured.current !== handles) measure(key);
    measured.current = handles;
  }, [measure, key, handles]);

  return (
    <div className={`card ${kind.group}`} data-node={id} aria-current={isLit ? 'step' : undefined}>
      <div className="title">
        <Handle
          type="target"
          position={Position.Left}
          className={kind.isEntry && !isLedTo ? 'entry' : undefined}
          isConnectableStart={false}
        />
        <Icon name={isNodeType(fields.type) ? fields.type : 'if'} />
        <b>{kind.title}</b>
        <span>{id !== fields.type && id}</span>
      </div>
      {summary && (
        <div className="summary">
          {sprite && <NodeSprite node={node} size={40} />}
          <p>
            <span>{summary}</span>
            <small>{lengthOf(fields)}</small>
          </p>
        </div>
      )}
      {exits.map(({ name, label, target }) => (
        <div key={name} className="exit">
          <span>{fields.type === 'random' && target}</span>
          <i>{label}</i>
          <Handle
            type="source"
            id={name}
            position={Position.Right}
            className={target ? undefined : 'loose'}
          />
        </div>
      ))}
      <FirstFinding nodeKey={key} />
    </div>
  );
});
