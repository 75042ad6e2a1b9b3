// The graph, to be wired and moved about.
import {
  Background,
  type OnConnect,
  type OnConnectEnd,
  type OnMove,
  Panel,
  ReactFlow,
  useReactFlow,
} from '@xyflow/react';
import { type DragEvent, useCallback, useEffect, useRef, useState } from 'react';
import { wire } from '../model/graph-edits';
import { isNodeType } from '../model/kinds';
import { arranged, NODE_WIDTH, USUAL_HEIGHT } from '../model/layout';
import { nodeWithKey, positionOf } from '../model/pet';
import { useStore } from '../model/store';
import { edit, endGesture, NOTHING, openings, selection, work } from '../model/work';
import { IconButton } from '../ui/icon';
import { Notices } from '../ui/notices';
import { Card, type CardNode } from './card';
import { add, removeSelected, sought } from './commands';
import { NODE_DRAG } from './palette';
import { type LooseWire, QuickAdd } from './quick-add';
import { MANY_NODES, useGraph } from './use-graph';
import { canvasBox, usePlaceAt } from './view';
import { Welcome } from './welcome';
import { Wire, type WireEdge } from './wire';

const NODE_TYPES = { card: Card };
const EDGE_TYPES = { wire: Wire };
const WHOLE = { maxZoom: 1, padding: { x: '28px', top: '28px', bottom: '60px' } } as const;
/** Below this zoom, cards show less and show it larger. */
const FAR = 0.62;
/** Screen pixels that a node is kept from the canvas's edge when it is brought into view. */
const MARGIN = 24;

// React Flow looks at every wire again whenever one of its handlers is a new function.
const onConnect: OnConnect = ({ source, sourceHandle, target }) =>
  edit((pet) => wire(pet, { key: source, exit: sourceHandle ?? '' }, target));
const selectNothing = () => selection.set(NOTHING);

/** Shows a graph that was just opened, or a huge one's Start, and any node that is sought. */
function useCamera(): void {
  const flow = useReactFlow();
  const opened = useStore(openings);
  const target = useStore(sought);

  useEffect(() => {
    const { nodes } = work.value.pet;
    if (nodes.length > 0 && nodes.length <= MANY_NODES) return void flow.fitView(WHOLE);
    const start = nodes.find(({ fields }) => fields.type === 'start') ?? nodes[0];
    const { x, y } = (start && positionOf(start)) ?? { x: MARGIN, y: MARGIN };
    void flow.setViewport({ x: MARGIN - x, y: MARGIN - y, zoom: 1 });
  }, [flow, opened]);

  useEffect(() => {
    const node = nodeWithKey(work.value.pet, target?.key);
    const place = node && positionOf(node);
    if (!place) return;
    const box = canvasBox();
    const { x, y, zoom } = flow.getViewport();
    const shift = (start: number, length: number, room: number) =>
      Math.max(MARGIN - start, Math.min(0, room - MARGIN - start - length * zoom));
    const dx = shift(place.x * zoom + x, NODE_WIDTH, box.width);
    const dy = shift(place.y * zoom + y, 1.5 * USUAL_HEIGHT, box.height);
    if (dx || dy) void flow.setViewport({ x: x + dx, y: y + dy, zoom });
  }, [flow, target]);
}

export function Canvas() {
  const flow = useReactFlow<CardNode, WireEdge>();
  const graph = useGraph();
  const placeAt = usePlaceAt();
  const section = useRef<HTMLElement>(null);
  const [looseWire, setLooseWire] = useState<LooseWire>();
  const [isFar, setFar] = useState(false);
  const isEmpty = graph.nodes.length === 0;
  const isHuge = graph.nodes.length > MANY_NODES;
  useCamera();

  // A wire may be let go anywhere on a node, not only on its dot.
  const onConnectEnd = useCallback<OnConnectEnd>(
    (event, { isValid, fromHandle }) => {
      const point = 'changedTouches' in event ? event.changedTouches[0] : event;
      if (isValid || !fromHandle?.id || !point) return;
      const from = { key: fromHandle.nodeId, exit: fromHandle.id };
      const screen = { x: point.clientX, y: point.clientY };
      const under = document.elementFromPoint(screen.x, screen.y);
      const key = under?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
      if (key && key !== from.key) edit((pet) => wire(pet, from, key));
      if (key || !under?.closest('.canvas')) return;
      const { x, y } = flow.screenToFlowPosition(screen);
      setLooseWire({ from, screen, at: { x, y: y - 14 } });
    },
    [flow],
  );
  const onMove = useCallback<OnMove>((_, { zoom }) => setFar(zoom < FAR), []);

  function onDrop(event: DragEvent) {
    const type = event.dataTransfer.getData(NODE_DRAG);
    if (isNodeType(type)) add(type, { at: placeAt({ x: event.clientX, y: event.clientY }) });
  }

  useEffect(() => {
    // The focus is no guide: it falls to the page when a button that had it goes, and Safari gives buttons none.
    let isAtGraph = true;
    function note({ target }: Event) {
      isAtGraph = target instanceof Element && !!target.closest('.canvas, .palette');
    }
    function onKeyDown({ key }: KeyboardEvent) {
      if (!isAtGraph || (key !== 'Delete' && key !== 'Backspace')) return;
      // The focus would otherwise go with the node.
      if (document.activeElement?.closest('.canvas')) section.current?.focus();
      removeSelected(flow.getEdges().flatMap(({ selected, data }) => (selected && data ? data.outlet : [])));
    }
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('pointerdown', note, options);
    addEventListener('focusin', note, options);
    addEventListener('keydown', onKeyDown, options);
    return () => listening.abort();
  }, [flow]);

  function tidyUp() {
    edit(arranged);
    openings.set(openings.value + 1);
  }

  return (
    <section
      ref={section}
      className={isFar ? 'canvas far' : 'canvas'}
      aria-label="Behaviour graph"
      tabIndex={-1}

      onDragOver={(event) => event.dataTransfer.types.includes(NODE_DRAG) && event.preventDefault()}
      onDrop={onDrop}
    >
      <ReactFlow
        {...graph}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        minZoom={isHuge ? 0.5 : 0.15}
        connectionRadius={28}
        elevateNodesOnSelect={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
        // The inspector's lists do for the keyboard what wires do for the mouse.
        edgesFocusable={false}
        onlyRenderVisibleElements={isHuge}
        onConnect={onConnect}
        onConnectEnd={onConnectEnd}
        onMove={onMove}
        onNodeDragStart={endGesture}
        onSelectionDragStart={endGesture}
        onPaneClick={selectNothing}
      >
        <Background gap={24} size={2} />
        {!isEmpty && (
          <Panel position="bottom-left" className="controls">
            <IconButton icon="plus" label="Zoom in" onClick={() => void flow.zoomIn()} />
            <IconButton icon="minus" label="Zoom out" onClick={() => void flow.zoomOut()} />
            <IconButton icon="fit" label="Show the whole graph" onClick={() => void flow.fitView(WHOLE)} />
            <button type="button" onClick={tidyUp}>
              Tidy up
            </button>
          </Panel>
        )}
      </ReactFlow>
      {isEmpty && <Welcome />}
      {looseWire && <QuickAdd wire={looseWire} onClose={() => setLooseWire(undefined)} />}
      <Notices />
    </section>
  );
}
