// The drawing pad: its tools, the paper, and what lies under it.
import { useEffect, useState } from 'react';
import type { Pixels } from '../../../web/import/images/pixels';
import { wardrobeOf } from '../check/clips';
import { type Pet, spritesOf } from '../model/pet';
import { edit } from '../model/work';
import { Icon, type IconName } from '../ui/icon';
import { Slider } from '../ui/inputs';
import { UndoButtons } from '../ui/undo-buttons';
import { Colours, INK } from './colours';
import { type Drawing, knownDrawing, openDrawing, withDrawing, withMorePaper } from './drawing';
import { Frames, type Place } from './frames';
import { MarkControls, MarkHandles, useMarks } from './marks';
import { Paper, type Tool } from './paper';
import { CLEAR } from './strokes';

const TOOLS: readonly (readonly [Tool & IconName, string])[] = [
  ['pencil', 'Pencil'],
  ['eraser', 'Eraser'],
  ['fill', 'Fill'],
  ['picker', 'Pick'],
];

/** Larger paper than this is for pictures that came so. */
const LARGEST_PAPER = 96;
/** Zooming ends when about so many pixels are in view. */
const CLOSEST = 16;

/** Undefined while it is being decoded, and null if it cannot be drawn on. */
function useDrawing(pet: Pet, name: string): Drawing | null | undefined {
  const drawing = knownDrawing(pet, name);
  const [tried, setTried] = useState<{ pet: Pet; name: string }>();
  useEffect(() => {
    if (!drawing) void openDrawing(pet, name).then(() => setTried({ pet, name }));
  }, [drawing, pet, name]);
  return drawing ?? (tried?.pet === pet && tried.name === name ? null : undefined);
}

function ToolButton(props: { icon: IconName; label: string; isOn: boolean; onClick: () => void }) {
  return (
    <button type="button" aria-pressed={props.isOn} onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

export function Pad({ pet }: { pet: Pet }) {
  const names = [...wardrobeOf(pet).keys()];
  const resting = names.includes('idle') ? 'idle' : (names[0] ?? 'idle');
  const [wanted, setPlace] = useState<Place>({ name: resting, frame: 0 });
  const [chosenTool, setTool] = useState<Tool>('pencil');
  const [brush, setBrush] = useState({ colour: INK, size: 1, mirrors: false });
  const [zoom, setZoom] = useState(1);
  const [hasOnion, setOnion] = useState(true);
  const [showsFrames, setShowsFrames] = useState(false);

  const canMark = resting in spritesOf(pet);
  const tool = chosenTool === 'marks' && !canMark ? 'pencil' : chosenTool;
  const name = tool !== 'marks' && names.includes(wanted.name) ? wanted.name : resting;
  const drawing = useDrawing(pet, name);
  const marks = useMarks(pet, name, tool === 'marks');
  const { frames = [] } = drawing ?? {};
  const frame = tool === 'marks' ? 0 : Math.min(wanted.frame, frames.length - 1);
  const image = frames[frame];
  if (drawing === null)
    return (
      <p className="finding warning">
        “{name}” has an error, or is too large to draw on. Its settings are under Behaviour.
      </p>
    );
  if (!drawing || !image) return null;

  const save = (changed: Drawing) => edit((current) => withDrawing(current, name, changed));
  const onDraw = (drawn: Pixels) =>
    save({ ...drawing, frames: frames.map((old) => (old === image ? drawn : old)) });
  function takeColour(colour: number) {
    if (colour !== CLEAR) setBrush({ ...brush, colour });
    if (tool !== 'fill') setTool(colour === CLEAR ? 'eraser' : 'pencil');
  }

  return (
    <div className="pad">
      <div className="tools controls" role="group" aria-label="Tools">
        {TOOLS.map(([each, label]) => (
          <ToolButton
            key={each}
            icon={each}
            label={label}
            isOn={tool === each}
            onClick={() => setTool(each)}
          />
        ))}
        <ToolButton
          icon="mirror"
          label="Mirror"
          isOn={brush.mirrors}
          onClick={() => setBrush({ ...brush, mirrors: !brush.mirrors })}
        />
        <UndoButtons />
      </div>
      <Paper
        image={image}
        onion={hasOnion && frames.length > 1 && tool !== 'marks' ? frames.at(frame - 1) : undefined}
        {...{ tool, brush, zoom, onDraw }}
        onPick={takeColour}
      >
        {marks && <MarkHandles name={name} marks={marks} box={drawing.box} paper={image} />}
      </Paper>
      <div className="kit">
        {marks ? (
          <MarkControls name={name} marks={marks} box={drawing.box} />
        ) : (
          <>
            <Colours image={image} colour={brush.colour} onChange={takeColour} />
            <div className="row">
              <Slider
                label="Thickness"
                range={[1, Math.max(4, image.width >> 3)]}
                value={brush.size}
                onChange={(size) => setBrush({ ...brush, size })}
              />
              <Slider
                label="Zoom"
                range={[1, Math.ceil(image.width / CLOSEST)]}
                value={zoom}
                onChange={setZoom}
              />
            </div>
          </>
        )}
        <div className="controls">
          <button
            type="button"
            disabled={image.width >= LARGEST_PAPER}
            onClick={() => save(withMorePaper(drawing))}
          >
            More paper
          </button>
          {canMark && (
            <button
              type="button"
              aria-pressed={tool === 'marks'}
              onClick={() => setTool(tool === 'marks' ? 'pencil' : 'marks')}
            >
              Head, hands and eyes
            </button>
          )}
        </div>
        {tool !== 'marks' && (
          <details open={showsFrames} onToggle={({ currentTarget }) => setShowsFrames(currentTarget.open)}>
            <summary>Frames and poses</summary>
            <Frames
              {...{ pet, drawing, hasOnion }}
              place={{ name, frame }}
              onPlace={setPlace}
              onOnion={setOnion}
            />
          </details>
        )}
      </div>
    </div>
  );
}
