// Where all that a survey found is now.
import { bottomOf, isFlat, movedBy, overlapOf, pageBox, rightOf } from '../base/boxes';
import type { Box, Ledge } from '../core/protocol';
import { elementsAt, lineage } from './elements';
import { NARROWEST, type Patch, type Surface, type Survey } from './survey';

const KINDS = ['text', 'picture', 'control'] as const;
/** CSS pixels. What is there only for screen readers lies in a smaller box. */
const LEAST_SEEN = 3;

/** One of the reader's things. A button or a field is there twice, as a control and as text. */
export interface Thing extends Box {
  kind: (typeof KINDS)[number];
  patch: Patch;
}

export interface Measures {
  ledges: (Ledge & { element: Element })[];
  things: Thing[];
  boxes: Map<Element, Box>;
}

/** What is left of these edges where a box lies over them. A later stretch must not take the id of the next run of words. */
export const without = <Edge extends Ledge>(edges: Edge[], over: Box): Edge[] =>
  edges.flatMap((edge) =>
    crosses(edge, over)
      ? [
          { ...edge, width: over.x - edge.x },
          { ...edge, x: rightOf(over), width: rightOf(edge) - rightOf(over) },
        ]
          .filter(({ width }) => width >= NARROWEST)
          .map((stretch, index) => ({ ...stretch, id: edge.id + 64 * index }))
      : edge,
  );

const crosses = (edge: Box, over: Box) =>
  edge.y > over.y && edge.y < bottomOf(over) && over.x < rightOf(edge) && rightOf(over) > edge.x;

/** Only the browser knows which of two boxes is in front, and it is asked once. */
function isBehind({ element, behind }: Surface, cover: Element, x: number, y: number): boolean {
  if (!behind.has(cover)) {
    const stack = cover.contains(element) || element.contains(cover) ? [] : elementsAt(x, y);
    const first = stack.find((at) => at === cover || lineage(at).includes(element));
    behind.set(cover, first === cover);
  }
  return behind.get(cover)!;
}

export function measure({ surfaces, covers, patches }: Survey, view: Box): Measures {
  const boxes = new Map<Element, Box>();
  const boxOf = (element: Element) => {
    if (!boxes.has(element)) boxes.set(element, pageBox(element));
    return boxes.get(element)!;
  };

  function ledgesOn(surface: Surface): Measures['ledges'] {
    const { id, element, edge, size, clippers } = surface;
    const box = boxOf(element);
    const y = box.y + edge.y;
    let left = box.x + edge.x;
    let right = left + edge.width + box.width - size.width;
    for (const clip of clippers.map(boxOf)) {
      if (y < clip.y - 1 || y >= bottomOf(clip)) return [];
      left = Math.max(left, clip.x);
      right = Math.min(right, rightOf(clip));
    }
    if (isFlat(box) || y < 0 || y >= view.height || right - left < NARROWEST) return [];
    const whole = {
      id,
      element,
      x: left,
      y,
      width: right - left,
      height: edge.height + box.height - size.height,
    };
    const hiding = covers.filter((cover) => {
      const over = boxOf(cover);
      const middle = (Math.max(left, over.x) + Math.min(right, rightOf(over))) / 2;
      return crosses(whole, over) && isBehind(surface, cover, middle, Math.min(y + 1, bottomOf(over) - 0.5));
    });
    return hiding.map(boxOf).reduce(without, [whole]);
  }

  function thingsIn(patch: Patch): Thing[] {
    const { element, origin, clippers } = patch;
    const { x, y } = boxOf(element);
    const clip = clippers.map(boxOf).reduce(overlapOf, view);
    return KINDS.flatMap((kind) =>
      patch[kind].map((box) => ({
        ...overlapOf(movedBy(box, x - origin.x, y - origin.y), clip),
        kind,
        patch,
      })),
    ).filter(({ width, height }) => Math.min(width, height) >= LEAST_SEEN);
  }

  return { ledges: surfaces.flatMap(ledgesOn), things: patches.flatMap(thingsIn), boxes };
}
