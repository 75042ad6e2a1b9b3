// The paper, on which a mouse, a pen, a finger or the keys draw.
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { copyOf, type Pixels } from '../../../web/import/images/pixels';
import type { Point } from '../model/pet';
import { within } from './drawing';
import { type Brush, CLEAR, colourAt, drawLine, fill, isSame } from './strokes';

export type Tool = 'pencil' | 'eraser' | 'fill' | 'picker' | 'marks';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The right button, and the other end of a pen. */
const ERASING_BUTTONS = [2, 5];
/** A finer grid would hide the drawing. */
const MOST_RULED = 64;

function show(canvas: HTMLCanvasElement | null, { data, width }: Pixels): void {
  canvas?.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
}

export function PixelsView({ image, className }: { image: Pixels; className?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => show(canvas.current, image), [image]);
  return <canvas ref={canvas} className={className} width={image.width} height={image.height} aria-hidden />;
}

/** Where a box of the paper's pixels lies within it, as a style. */
export const placed = ({ width, height }: Pixels, x: number, y: number, across = 0, down = 0) => ({
  left: `${(100 * x) / width}%`,
  top: `${(100 * y) / height}%`,
  width: `${(100 * across) / width}%`,
  height: `${(100 * down) / height}%`,
});

interface Stroke {
  pointer: number;
  /** The frame that it began on, and a copy with the stroke so far. */
  under: Pixels;
  image: Pixels;
  last: Point;
  erases: boolean;
  isTouch: boolean;
}

export function Paper(props: {
  image: Pixels;
  onion?: Pixels;
  tool: Tool;
  brush: Brush;
  zoom: number;
  onDraw: (image: Pixels) => void;
  onPick: (colour: number) => void;
  children?: ReactNode;
}) {
  const { image, onion, tool, brush, zoom, onDraw, onPick } = props;
  const { width, height } = image;
  const canvas = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<Stroke>(undefined);
  const [cursor, setCursor] = useState({ x: width >> 1, y: height >> 1 });
  useLayoutEffect(() => show(canvas.current, image), [image]);

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = canvas.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return {
      x: Math.floor(((clientX - box.x) / box.width) * width),
      y: Math.floor(((clientY - box.y) / box.height) * height),
    };
  }

  function extend(to: Point) {
    const { current } = stroke;
    if (!current) return;
    if (tool === 'pencil' || tool === 'eraser')
      drawLine(current.image, current.last, to, current.erases ? { ...brush, colour: CLEAR } : brush);
    current.last = to;
  }

  function begin(pointer: number, at: Point, erases = false, isTouch = false) {
    stroke.current = {
      pointer,
      isTouch,
      under: image,
      image: copyOf(image),
      last: at,
      erases: erases || tool === 'eraser',
    };
    if (tool === 'fill') fill(stroke.current.image, at, erases ? { ...brush, colour: CLEAR } : brush);
    extend(at);
    show(canvas.current, stroke.current.image);
  }

  function finish(isKept: boolean) {
    const { current } = stroke;
    stroke.current = undefined;
    // Undo, or another tab, may have changed the frame under the stroke.
    if (!current || !isKept || current.under !== image) show(canvas.current, image);
    else if (tool === 'picker') onPick(colourAt(image, current.last));
    else if (!isSame(current.image, image)) onDraw(current.image);
  }

  function onPointerDown(event: PointerEvent) {
    if (stroke.current && event.pointerType === 'touch') {
      // Two fingers pan and zoom, and a palm beside a pen does nothing.
      if (stroke.current.isTouch) finish(false);
      return;
    }
    const erases = ERASING_BUTTONS.includes(event.button);
    if (tool === 'marks' || !event.isPrimary || (event.button !== 0 && !erases)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    begin(event.pointerId, pointOf(event), erases, event.pointerType === 'touch');
  }

  function onPointerMove({ pointerId, nativeEvent }: PointerEvent) {
    if (stroke.current?.pointer !== pointerId) return;
    extend(pointOf(nativeEvent));
    show(canvas.current, stroke.current.image);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    const at = {
      x: within(cursor.x + (step?.x ?? 0), width - 1),
      y: within(cursor.y + (step?.y ?? 0), height - 1),
    };
    setCursor(at);
    if (step && !event.shiftKey) return;
    begin(-1, at);
    finish(true);
  }

  return (
    <div className="paper-window">
      <div className="paper" style={{ width: `${100 * zoom}%`, aspectRatio: `${width} / ${height}` }}>
        {onion && <PixelsView image={onion} className="onion" />}
        <canvas
          ref={canvas}
          className={`ink ${tool}`}
          width={width}
          height={height}
          role="application"
          aria-label="Paper. Arrows move, Space draws, and Shift with an arrow draws a line."
          tabIndex={0}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={({ pointerId }) => stroke.current?.pointer === pointerId && finish(true)}
          onPointerCancel={({ pointerId }) => stroke.current?.pointer === pointerId && finish(false)}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={onKeyDown}
        />
        {width <= MOST_RULED * zoom && (
          <div className="rules" style={{ backgroundSize: `${100 / width}% ${100 / height}%` }} />
        )}
        {brush.mirrors && <div className="mirror-line" />}
        <div className="cursor" style={placed(image, cursor.x, cursor.y, 1, 1)} />
        {props.children}
      </div>
    </div>
  );
}
