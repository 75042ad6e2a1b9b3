// Asks how a strip or grid is cut into sprites, starting from a guess that is usually right.
import { useMemo, useState } from 'react';
import {
  type Cut,
  cutOut,
  fileName,
  type Grid,
  gridOf,
  guessCuts,
  guessGrid,
  MOST_CELLS,
  recut,
  type Sheet,
  withoutGround,
} from '../../../web/import';
import type { Asked } from '../import/questions';
import { counted, freeName, keyword } from '../model/fields';
import { spritesOf } from '../model/pet';
import { BUILT_IN_SPRITES } from '../model/vocabulary';
import { work } from '../model/work';
import { AnimationView } from './animation-view';
import { Dialog } from './dialog';
import { Facing, walkerOf } from './facing';
import { Icon, IconButton } from './icon';
import { NumberField, Row, Switch } from './inputs';
import { SheetView } from './sheet-view';

const takenNames = (): string[] => Object.keys(spritesOf(work.value.pet));

function CutView({ sheet, grid, cells, flip }: { sheet: Sheet; grid: Grid; cells: number[]; flip: boolean }) {
  const animation = useMemo(() => cutOut(sheet, grid, { name: '', cells }), [sheet, grid, cells]);
  return <AnimationView {...animation} flip={flip} />;
}

/** The grid with one of its measures changed. Null if that gives no frames, or too many. */
function regridded({ image }: Sheet, grid: Grid, measure: keyof Grid, value: unknown): Grid | null {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) return null;
  const next = { ...grid, [measure]: value };
  // A margin is most often on both sides.
  const share = (length: number, margin: number, gap: number) =>
    [2 * margin, margin].map((outside) => (length - outside + gap) / value - gap).find(Number.isInteger) ??
    Math.floor((length - margin + gap) / value - gap);
  if (measure === 'columns') next.width = share(image.width, grid.left, grid.gapX);
  if (measure === 'rows') next.height = share(image.height, grid.top, grid.gapY);
  const result = gridOf(image, next.width, next.height, next);
  const cells = result.columns * result.rows;
  return next.width >= 1 && next.height >= 1 && cells >= 1 && cells <= MOST_CELLS ? result : null;
}

export function CutDialog({ about: given, answer }: Asked<'cut'>) {
  const cleared = useMemo(() => withoutGround(given.image), [given]);
  const [clears, setClears] = useState(true);
  const image = (clears && cleared) || given.image;
  const sheet = useMemo(() => ({ ...given, image }), [given, image]);
  const [guess] = useState(() => {
    const grid = guessGrid(image);
    return { grid, cuts: guessCuts(sheet, grid, takenNames()) };
  });
  const [grid, setGrid] = useState(guess.grid);
  // The cuts as the author left them, on the grid of that time. On the way to "24" a size is "2", which must lose nothing.
  const [made, setMade] = useState(guess);
  const cuts = useMemo(
    () => (made.grid === grid ? made.cuts : recut(sheet, made.grid, grid, made.cuts)),
    [sheet, made, grid],
  );
  const setCuts = (changed: Cut[]) => setMade({ grid, cuts: changed });
  const [typed, setTyped] = useState<Record<string, unknown>>({});
  const [active, setActive] = useState(0);
  const [flip, setFlip] = useState(false);

  const measure = (label: string, key: keyof Grid) => (
    <NumberField
      label={label}
      value={key in typed ? typed[key] : grid[key]}
      onChange={(value) => {
        const next = regridded(sheet, grid, key, value);
        setTyped({ [key]: value, isUnsound: !next });
        if (next) setGrid(next);
      }}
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
    answer(named.map((cut) => ({ ...cutOut(sheet, grid, cut), flip })));
  }

  return (
    <Dialog
      title={`Cut up ${fileName(given.path)}`}
      className="cutter"
      unsaved={(made !== guess || grid !== guess.grid) && 'your names and frames'}
      onClose={() => answer()}
    >
      <div>
        <Row>
          {measure('Columns', 'columns')}
          {measure('Rows', 'rows')}
          {measure('Frame width', 'width')}
          {measure('Frame height', 'height')}
        </Row>
        <Row>
          {measure('Left margin', 'left')}
          {measure('Top margin', 'top')}
          {measure('Gap across', 'gapX')}
          {measure('Gap down', 'gapY')}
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
              <CutView sheet={sheet} grid={grid} cells={cells} flip={flip} />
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
        <Facing onTurn={() => setFlip(!flip)}>
          <CutView sheet={sheet} grid={grid} cells={walkerOf(ready)?.cells ?? []} flip={flip} />
        </Facing>
        {cleared && <Switch label="Remove the background colour" value={clears} onChange={setClears} />}
        <button type="button" onClick={() => answer('drawing')}>
          It is one drawing
        </button>
        <button type="button" className="primary" disabled={ready.length === 0} onClick={finish}>
          Add {counted(ready.length, 'sprite')}
        </button>
      </div>
    </Dialog>
  );
}
