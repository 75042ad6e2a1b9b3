// Asks how a strip or grid is cut into sprites, starting from a guess that is usually right.
import { useMemo, useState } from 'react';
import { canvasOf } from '../../../web/internal/dom';
import { type Clip, wardrobeOf } from '../check/clips';
import { addAnimations, reporting, uncut } from '../import/apply';
import { fileName } from '../import/entry';
import {
  boxOfCell,
  type Cut,
  cutOut,
  type Grid,
  gridOf,
  guessCuts,
  guessGrid,
  MOST_CELLS,
  type Sheet,
} from '../import/grid';
import { withoutGround } from '../import/pixels';
import { counted, freeName, keyword } from '../model/fields';
import { hasArt } from '../model/pet';
import { useStore } from '../model/store';
import { BUILT_IN_SPRITES } from '../model/vocabulary';
import { work } from '../model/work';
import { Dialog } from './dialog';
import { Icon, IconButton } from './icon';
import { NumberField, Row, Switch } from './inputs';
import { SheetView } from './sheet-view';
import { SpriteView } from './sprite-view';

/** Of a frame at the default 8 a second. */
const FRAME_TICKS = 7.5;

function takenNames(): string[] {
  const { pet } = work.value;
  return hasArt(pet) ? [...wardrobeOf(pet).keys()] : [];
}

function CutPreview(props: { image: HTMLCanvasElement; grid: Grid; cells: number[]; flip: boolean }) {
  const { image, grid, cells, flip } = props;
  const load = useMemo(() => {
    const frames = cells.map((cell, index) => {
      return { image, source: boxOfCell(grid, cell), x: 0, y: 0, end: (index + 1) * FRAME_TICKS };
    });
    const clip: Clip = { width: grid.width, height: grid.height, flip, frames };
    return () => Promise.resolve(clip);
  }, [image, grid, cells, flip]);
  return <SpriteView load={load} size={48} />;
}

function Cutter({ given, onClose }: { given: Sheet; onClose: () => void }) {
  const cleared = useMemo(() => withoutGround(given.image), [given]);
  const [clears, setClears] = useState(true);
  const image = (clears && cleared) || given.image;
  const sheet = { ...given, image };
  const picture = useMemo(() => canvasOf(image), [image]);
  const [grid, setGrid] = useState(() => guessGrid(image));
  const [typed, setTyped] = useState<Record<string, unknown>>({});
  const [cuts, setCuts] = useState(() => guessCuts(sheet, grid, takenNames()));
  const [active, setActive] = useState(0);
  const [flip, setFlip] = useState(false);

  function regrid(label: string, value: unknown, toCell: (count: number) => [number, number]) {
    const [width, height] = toCell(Number.isInteger(value) ? (value as number) : NaN);
    const next = gridOf(image, Math.floor(width), Math.floor(height));
    const cells = next.columns * next.rows;
    const isSound = next.width >= 1 && cells >= 1 && cells <= MOST_CELLS;
    setTyped({ [label]: value, isUnsound: !isSound });
    if (!isSound) return;
    setGrid(next);
    setCuts(guessCuts(sheet, next, takenNames()));
    setActive(0);
  }

  const measure = (label: string, value: number, toCell: (count: number) => [number, number]) => (
    <NumberField
      label={label}
      value={label in typed ? typed[label] : value}
      onChange={(count) => regrid(label, count, toCell)}
    />
  );
  const change = (index: number, changes: Partial<Cut>) =>
    setCuts(cuts.map((cut, at) => (at === index ? { ...cut, ...changes } : cut)));

  function addCut(cells: number[]) {
    setCuts([
      ...cuts,
      { name: freeName('sprite', [...takenNames(), ...cuts.map(({ name }) => name)]), cells },
    ]);
    setActive(cuts.length);
  }

  function toggle(cell: number) {
    const cells = cuts[active]?.cells;
    if (!cells) addCut([cell]);
    else
      change(active, {
        cells: cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell],
      });
  }

  const ready = cuts.filter(({ cells }) => cells.length > 0);
  function finish() {
    const named = ready.map((cut) => ({ ...cut, name: keyword(cut.name) || 'sprite' }));
    void reporting(() => addAnimations(named.map((cut) => ({ ...cutOut(sheet, grid, cut), flip }))));
    onClose();
  }

  return (
    <Dialog title={`Cut up ${fileName(given.path)}`} className="cutter" onClose={onClose}>
      <div>
        <Row>
          {measure('Columns', grid.columns, (count) => [image.width / count, grid.height])}
          {measure('Rows', grid.rows, (count) => [grid.width, image.height / count])}
          {measure('Frame width', grid.width, (width) => [width, grid.height])}
          {measure('Frame height', grid.height, (height) => [grid.width, height])}
        </Row>
        <p className="help" role="status">
          {typed.isUnsound
            ? `Use whole numbers that cut the ${image.width}×${image.height} picture into 1 to 1,024 frames.`
            : `Click frames to put them in “${cuts[active]?.name ?? 'a new sprite'}”, in order, or to take them out.`}
        </p>
        <SheetView image={image} grid={grid} chosen={cuts[active]?.cells ?? []} onToggle={toggle} />
      </div>
      <div>
        <ul className="cuts">
          {cuts.map(({ name, cells }, index) => (
            <li
              key={index}
              aria-current={index === active}
              onFocus={() => setActive(index)}
              onClick={() => setActive(index)}
            >
              <CutPreview image={picture} grid={grid} cells={cells} flip={flip} />
              <div>
                <input
                  aria-label={`Name of sprite ${index + 1}`}
                  list="usual-sprites"
                  value={name}
                  onChange={(event) => change(index, { name: event.target.value })}
                />
                <small>{counted(cells.length, 'frame')}</small>
              </div>
              <IconButton
                icon="close"
                label={`Leave out ${name}`}
                onClick={() => setCuts(cuts.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ul>
        <datalist id="usual-sprites">
          {BUILT_IN_SPRITES.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <button type="button" onClick={() => addCut([])}>
          <Icon name="plus" />
          Another sprite
        </button>
        <p className="help">
          Name one “idle” and one “walk”. The pet also finds sit, sleep, jump, held and fall by name.
        </p>
      </div>
      <div className="actions">
        <Switch label="It is drawn facing left" value={flip} onChange={setFlip} />
        {cleared && <Switch label="Remove the background colour" value={clears} onChange={setClears} />}
        <button type="button" className="primary" disabled={ready.length === 0} onClick={finish}>
          Add {counted(ready.length, 'sprite')}
        </button>
      </div>
    </Dialog>
  );
}

export function CutDialog() {
  const [sheet, ...waiting] = useStore(uncut);
  return sheet ? <Cutter key={sheet.path} given={sheet} onClose={() => uncut.set(waiting)} /> : null;
}
