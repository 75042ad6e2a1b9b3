// The part of the graph that is on screen.
import { useReactFlow } from '@xyflow/react';
import { NODE_WIDTH, USUAL_HEIGHT } from '../model/layout';
import type { Point } from '../model/pet';

export const canvasBox = (): DOMRect =>
  document.querySelector('.canvas')?.getBoundingClientRect() ?? new DOMRect();

/** Gives the position that centres a new node on a point of the screen; by default, the canvas's middle. */
export function usePlaceAt(): (screen?: Point) => Point {
  const flow = useReactFlow();
  return (screen) => {
    const box = canvasBox();
    const { x, y } = flow.screenToFlowPosition(
      screen ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 },
    );
    return { x: x - NODE_WIDTH / 2, y: y - USUAL_HEIGHT / 2 };
  };
}
