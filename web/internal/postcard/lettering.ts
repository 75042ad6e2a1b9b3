// Writes on a canvas in the browser's own fonts, which know every script.
import { lettersOf } from '../settings/names';

const FONT = 'ui-rounded, system-ui, sans-serif';

/** Two lines of this share of the size are as tall as one. */
const TWO_LINES = 0.46;

export interface Lettering {
  /** Its middle. */
  x: number;
  y: number;
  /** Text is made smaller, and then broken in two, to fit this. */
  width: number;
  size: number;
  colour: string;
  outline?: string;
}

/** Breaks at the space nearest the middle, or in the middle if there is none. */
function halves(text: string): string[] {
  const clusters = lettersOf(text);
  const middle = clusters.length / 2;
  const spaces = clusters.flatMap((cluster, at) => (cluster === ' ' ? [at] : []));
  const [at = Math.ceil(middle)] = spaces.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [clusters.slice(0, at), clusters.slice(at)].map((half) => half.join('').trim());
}

export function write(context: CanvasRenderingContext2D, text: string, style: Lettering): void {
  const { x, y, width, size: largest, colour, outline } = style;
  const useSize = (size: number) => (context.font = `800 ${size}px ${FONT}`);
  useSize(largest);
  const fitting = (lines: string[]) =>
    Math.min(largest, ...lines.map((line) => (largest * width) / context.measureText(line).width));
  const lines = fitting([text]) < largest * TWO_LINES ? halves(text) : [text];
  const size = Math.min(fitting(lines), lines.length > 1 ? largest * TWO_LINES : largest);
  useSize(size);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { fillStyle: colour, strokeStyle: outline, lineWidth: 3 + size / 8 });
  for (const [index, line] of lines.entries()) {
    const middle = y + (index - (lines.length - 1) / 2) * size * 1.15;
    if (outline) context.strokeText(line, x, middle, width);
    context.fillText(line, x, middle, width);
  }
}
