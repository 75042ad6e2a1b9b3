// The garden, in which gifts are dragged to their places.
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from 'react';
import { clamp, whenWiped } from '../../../web/internal/base/dom';
import { listOf } from '../model/fields';
import { editGift, giftsOf, isBuiltIn, titleOf } from '../model/home-edits';
import type { Point } from '../model/pet';
import { usePart } from '../model/store';
import { edit, endGesture, NOTHING, selection, usePet, work } from '../model/work';
import { Notices } from '../ui/notices';
import { type Placed, SCENE, sceneOf, type Showing } from './scene';

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** CSS pixels that a press may wander and still be a click. */
const CLICK_SLACK = 3;

const gardenBox = () => document.querySelector('.plot')?.getBoundingClientRect();

const inScene = ({ x, y }: Point): Point => ({
  x: clamp(Math.round(x), 0, SCENE.width),
  y: clamp(Math.round(y), 0, SCENE.height),
});

/** The place in the garden under a point of the screen, if there is one. */
export function placeInGarden({ x, y }: Point): Point | undefined {
  const box = gardenBox();
  if (!box || x < box.left || x > box.right || y < box.top || y > box.bottom) return undefined;
  const zoom = box.width / SCENE.width;
  return inScene({ x: (x - box.left) / zoom, y: (y - box.top) / zoom });
}

function GiftHandle({ id, box }: Placed) {
  const gifts = giftsOf(usePet());
  const index = gifts.findIndex((gift) => gift.id === id);
  const isChosen = usePart(selection, ({ gift }) => gift === index);
  const drag = useRef<{ press: Point; from: Point; hasMoved?: boolean }>(undefined);
  const gift = gifts[index];
  if (!gift) return null;

  const [x, y] = listOf(gift.spot);
  const isPlaced = typeof x === 'number' && typeof y === 'number';
  const place = isPlaced ? { x, y } : { x: box.x + (box.width >> 1), y: box.y + box.height };
  function moveTo(wanted: Point) {
    const to = inScene(wanted);
    if (!isBuiltIn(id)) edit((pet) => editGift(pet, index, { spot: [to.x, to.y] }), `move gift ${id}`);
  }
  function onPointerDown({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    drag.current = { press: { x: clientX, y: clientY }, from: place };
    endGesture();
    selection.set({ nodes: [], gift: index });
  }
  function onPointerMove({ clientX, clientY }: PointerEvent) {
    if (!drag.current) return;
    const { press, from } = drag.current;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    const zoom = (gardenBox()?.width ?? SCENE.width) / SCENE.width;
    if ((drag.current.hasMoved ||= Math.hypot(dx, dy) > CLICK_SLACK))
      moveTo({ x: from.x + dx / zoom, y: from.y + dy / zoom });
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo({ x: place.x + step.x, y: place.y + step.y });
  }
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return (
    <button
      type="button"
      aria-label={`Place of ${titleOf(gift)}`}
      aria-pressed={isChosen}
      title={titleOf(gift)}
      className={isBuiltIn(id) ? 'fixed' : undefined}
      style={{
        left: share(box.x, SCENE.width),
        top: share(box.y, SCENE.height),
        width: share(box.width, SCENE.width),
        height: share(box.height, SCENE.height),
      }}
      onClick={() => selection.set({ nodes: [], gift: index })}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (drag.current = undefined)}
      onKeyDown={onKeyDown}
    />
  );
}

export function Garden() {
  const home = usePart(work, ({ pet }) => pet.home);
  const [showing, setShowing] = useState<Showing>({ time: 'day', isFull: false });
  const [placed, setPlaced] = useState<Placed[]>([]);
  const [wipes, setWipes] = useState(0);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => whenWiped(canvas.current!, () => setWipes((count) => count + 1)), []);
  useEffect(() => {
    let isLatest = true;
    void sceneOf({ ...work.value.pet, home }, showing).then(
      (draw) => isLatest && setPlaced(draw(canvas.current!)),
    );
    return () => void (isLatest = false);
  }, [home, showing, wipes]);

  const isNight = showing.time === 'night';
  return (
    <section className="home" aria-label="Home">
      <div
        className="plot"
        onPointerDown={({ target }) => target instanceof HTMLCanvasElement && selection.set(NOTHING)}
      >
        <canvas ref={canvas} role="img" aria-label="The house and garden" />
        {placed.map((gift) => (
          <GiftHandle key={gift.id} {...gift} />
        ))}
      </div>
      <div className="controls">
        <button
          type="button"
          aria-pressed={isNight}
          onClick={() => setShowing({ ...showing, time: isNight ? 'day' : 'night' })}
        >
          By night
        </button>
        <button
          type="button"
          aria-pressed={showing.isFull}
          onClick={() => setShowing({ ...showing, isFull: !showing.isFull })}
        >
          With every built-in gift
        </button>
        <small>Drop a picture into the garden to make a gift of it, and drag it to its place.</small>
      </div>
      <Notices />
    </section>
  );
}
