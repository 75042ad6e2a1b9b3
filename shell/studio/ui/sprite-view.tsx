// Plays a sprite in a square. One timer serves them all, and only those in view are loaded and drawn.
import { useEffect, useRef } from 'react';
import { type Clip, type LoadClip, TICKS_PER_SECOND } from '../check/clips';

const BEAT_MS = 1000 / 30;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

interface Player {
  load: LoadClip | undefined;
  fps: number | undefined;
  /** Undefined until it is first seen. */
  clip?: Clip | null;
  shown?: number;
}

const players = new WeakMap<Element, Player>();
const inView = new Set<HTMLCanvasElement>();

function frameAt({ frames }: Clip, fps: number | undefined): number {
  if (calm.matches) return 0;
  const seconds = performance.now() / 1000;
  if (fps) return Math.floor(seconds * fps) % frames.length;
  const tick = (seconds * TICKS_PER_SECOND) % (frames.at(-1)?.end ?? 1);
  return frames.findIndex(({ end }) => tick < end);
}

function draw(canvas: HTMLCanvasElement, clip: Clip | null, index: number): void {
  const context = canvas.getContext('2d');
  const frame = clip?.frames[index];
  context?.reset();
  if (!context || !clip || !frame) return;
  const side = canvas.width;
  const fit = side / Math.max(clip.width, clip.height);
  // Whole multiples keep pixel art even, and a cap keeps a small sprite from dwarfing its neighbours.
  const whole = Math.min(clip.isLoose ? Math.round(fit) : Math.floor(fit), Math.round(side / 20));
  const scale = fit < 2 && !clip.isLoose ? fit : whole;
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = 'high';
  const [width, height] = [clip.width * scale, clip.height * scale];
  const top = Math.min((side - height) / 2, side - height + scale);
  context.translate(Math.round((side + (clip.flip ? width : -width)) / 2), Math.round(top));
  context.scale(clip.flip ? -scale : scale, scale);
  const { image, source, x, y } = frame;
  context.drawImage(
    image,
    source.x,
    source.y,
    source.width,
    source.height,
    x,
    y,
    source.width,
    source.height,
  );
}

function play(canvas: HTMLCanvasElement): void {
  const player = players.get(canvas);
  if (!player) return;
  if (player.clip === undefined) {
    player.clip = null;
    void player.load?.().then((clip) => (player.clip = clip));
  }
  const index = player.clip ? frameAt(player.clip, player.fps) : -1;
  if (index !== player.shown) draw(canvas, player.clip, (player.shown = index));
}

setInterval(() => document.hidden || inView.forEach(play), BEAT_MS);

const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    inView[isIntersecting ? 'add' : 'delete'](target as HTMLCanvasElement);
  }
});

/** `fps` overrides the sprite's own timing, as a node's does. */
export function SpriteView({ load, size, fps }: { load: LoadClip | undefined; size: number; fps?: unknown }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    players.set(element, { load, fps: typeof fps === 'number' && fps > 0 ? fps : undefined });
    watcher.observe(element);
    return () => {
      watcher.unobserve(element);
      inView.delete(element);
    };
  }, [load, fps]);
  const side = Math.round(size * devicePixelRatio);
  const style = { width: size, height: size };
  return (
    <canvas ref={canvas} className="sprite" width={side} height={side} style={style} aria-hidden="true" />
  );
}
