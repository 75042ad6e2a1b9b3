// A sheet with a button over each of its cells. It is one stop for Tab, and the arrows move within it.
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Grid, Pixels } from '../../../web/import';

const ROOM = { width: 560, height: 360 };

export function SheetView(props: {
  image: Pixels;
  grid: Grid;
  chosen: number[];
  onToggle: (cell: number) => void;
}) {
  const { image, grid, chosen, onToggle } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [focused, setFocused] = useState(0);
  useEffect(
    () => canvas.current?.getContext('2d')?.putImageData(new ImageData(image.data, image.width), 0, 0),
    [image],
  );
  const fit = Math.min(ROOM.width / image.width, ROOM.height / image.height);
  // Cells stay large enough to press, and the sheet scrolls if it must.
  const scale = Math.max(
    fit < 1 ? fit : Math.floor(fit),
    Math.min(4, 26 / Math.min(grid.width, grid.height)),
  );
  const count = grid.columns * grid.rows;

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -grid.columns, ArrowDown: grid.columns }[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[focused + step]?.focus();
  }

  const template = `repeat(${grid.rows}, ${grid.height * scale}px) / repeat(${grid.columns}, ${grid.width * scale}px)`;
  return (
    <div className="sheet">
      <div
        role="group"
        aria-label="Frames"
        style={{
          width: image.width * scale,
          height: image.height * scale,
          gridTemplate: template,
          gap: `${grid.gapY * scale}px ${grid.gapX * scale}px`,
          padding: `${grid.top * scale}px 0 0 ${grid.left * scale}px`,
        }}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} width={image.width} height={image.height} aria-hidden="true" />
        {Array.from({ length: count }, (_, cell) => (
          <button
            key={cell}
            type="button"
            aria-label={`Row ${Math.floor(cell / grid.columns) + 1}, column ${(cell % grid.columns) + 1}`}
            aria-pressed={chosen.includes(cell)}
            tabIndex={cell === Math.min(focused, count - 1) ? 0 : -1}
            onFocus={() => setFocused(cell)}
            onClick={() => onToggle(cell)}
          >
            {chosen.includes(cell) && <b>{chosen.indexOf(cell) + 1}</b>}
          </button>
        ))}
      </div>
    </div>
  );
}
