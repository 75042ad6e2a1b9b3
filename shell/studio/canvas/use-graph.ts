// The pet's graph as React Flow wants it. The work stays the one truth: only sizes and drags under way live here.
import type { OnEdgesChange, OnNodesChange } from '@xyflow/react';
import { useCallback, useMemo, useState } from 'react';
import { moveNodes } from '../model/graph-edits';
import { kindOf } from '../model/kinds';
import { idOf, type PetNode, type Point, positionOf } from '../model/pet';
import { usePart } from '../model/store';
import { edit, selection, work } from '../model/work';
import { type CardNode, shapeOf } from './card';
import { type WireEdge, wiresOf } from './wire';

/** Beyond this many nodes, those out of view are not rendered, at the price of Tab not reaching them. */
export const MANY_NODES = 200;

function cardsOf(nodes: readonly PetNode[], keys: readonly string[], earlier: CardNode[]): CardNode[] {
  const known = new Map(earlier.map((card) => [card.id, card]));
  const chosen = new Set(keys);
  return nodes.map((node) => {
    const card = known.get(node.key);
    const selected = chosen.has(node.key);
    if (card?.data.node === node) return card.selected === selected ? card : { ...card, selected };
    const position = positionOf(node) ?? { x: 0, y: 0 };
    const ariaLabel = `${kindOf(node.fields).title} node ${idOf(node)}`;
    const shape = nodes.length > MANY_NODES ? shapeOf(node) : {};
    return { ...card, ...shape, id: node.key, type: 'card', position, selected, ariaLabel, data: { node } };
  });
}

/** React Flow draws again only the wires that are new objects, and a large graph has thousands. */
function reusing(earlier: WireEdge[], wires: WireEdge[]): WireEdge[] {
  const known = new Map(earlier.map((wire) => [wire.id, wire]));
  const reused = wires.map((wire) => {
    const old = known.get(wire.id);
    const isSame =
      old?.target === wire.target && old.ariaLabel === wire.ariaLabel && old.className === wire.className;
    return isSame ? old : wire;
  });
  return reused.length === earlier.length && reused.every((wire, at) => wire === earlier[at])
    ? earlier
    : reused;
}

function toggled(ids: readonly string[], changes: { id: string; selected: boolean }[]): string[] {
  const result = new Set(ids);
  for (const { id, selected } of changes) result[selected ? 'add' : 'delete'](id);
  return [...result];
}

export function useGraph() {
  const petNodes = usePart(work, ({ pet }) => pet.nodes);
  const keys = usePart(selection, ({ nodes }) => nodes);
  const [shown, setShown] = useState(() => ({
    petNodes,
    keys,
    cards: cardsOf(petNodes, keys, []),
    wires: wiresOf({ nodes: petNodes }),
  }));
  const [chosenWires, setChosenWires] = useState<readonly string[]>([]);
  if (shown.petNodes !== petNodes || shown.keys !== keys) {
    setShown((last) => ({
      petNodes,
      keys,
      cards: cardsOf(petNodes, keys, last.cards),
      wires: reusing(last.wires, wiresOf({ nodes: petNodes })),
    }));
    // A wire that an edit has replaced must not inherit the selection, and be deleted unseen.
    if (shown.petNodes !== petNodes) setChosenWires([]);
  }

  const { wires } = shown;
  const edges = useMemo(
    () => wires.map((wire) => (chosenWires.includes(wire.id) ? { ...wire, selected: true } : wire)),
    [wires, chosenWires],
  );

  const onNodesChange = useCallback<OnNodesChange<CardNode>>((changes) => {
    setShown((last) => ({ ...last, cards: changes.applyTo(last.cards) }));
    const chosen = changes.getByType('select');
    if (chosen.length > 0) selection.set({ nodes: toggled(selection.value.nodes, chosen) });
    const places = new Map<string, Point>();
    for (const { id, position, dragging } of changes.getByType('position')) {
      if (position && !dragging) places.set(id, position);
    }
    // A run of arrow keys is one gesture; each drag ends its own.
    if (places.size > 0) edit((pet) => moveNodes(pet, places), `move ${[...places.keys()].join()}`);
  }, []);

  const onEdgesChange = useCallback<OnEdgesChange<WireEdge>>(
    (changes) => setChosenWires((ids) => toggled(ids, changes.getByType('select'))),
    [],
  );

  return { nodes: shown.cards, edges, onNodesChange, onEdgesChange };
}
