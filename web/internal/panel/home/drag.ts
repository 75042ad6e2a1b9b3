// Dragging something out of the panel, by mouse, touch or pen.

/** CSS pixels that a press may slip and still be a click. */
const SLACK = 6;

/** `ghost` follows the pointer, and grows over anything for which `targetAt` gives an id. */
export function makeDraggable(
  handle: HTMLElement,
  ghost: HTMLElement,
  targetAt: (x: number, y: number) => number | undefined,
  drop: (target: number) => void,
): void {
  let start: PointerEvent | undefined;
  ghost.setAttribute('class', 'ghost');

  handle.onpointerdown = (event) => {
    if (event.button) return;
    start = event;
    handle.setPointerCapture(event.pointerId);
  };
  handle.onpointermove = ({ clientX: x, clientY: y }) => {
    if (!start || (!ghost.isConnected && Math.hypot(x - start.clientX, y - start.clientY) < SLACK)) return;
    // Outside the panel, which would clip it.
    if (!ghost.isConnected) handle.getRootNode().appendChild(ghost);
    ghost.style.translate = `${x}px ${y}px`;
    ghost.style.scale = targetAt(x, y) === undefined ? '1' : '1.5';
  };
  handle.onpointerup = ({ clientX, clientY }) => {
    const target = ghost.isConnected ? targetAt(clientX, clientY) : undefined;
    if (target !== undefined) drop(target);
  };
  handle.onlostpointercapture = () => {
    start = undefined;
    ghost.remove();
  };
}
