// Gathers what goes on the postcard, as things are now.
import { SCENE_HEIGHT, SCENE_WIDTH } from '../../generated/catalogue';
import { canvasOf, make } from '../base/dom';
import type { Engine } from '../engine/contract';
import { portraitOf } from '../engine/portrait';
import { HomeCanvas } from '../home-file/home-canvas';
import type { HomeFile } from '../home-file/home-file';
import type { PetArt } from '../pet-file/art';
import { MOST_STICKERS, paintCard } from './card';

/** Twice the size on the card, so that every art pixel comes out equally wide. */
const ZOOM = 5;

/** One picture that may not be read would spoil the whole card. */
const isReadable = (art: PetArt | null | undefined) =>
  !art || art.sprites.every((_, sprite) => art.pixels({ sprite, frame: 0, flipped: false }, 1, 1));

/** Own art that the page may show but not read is left out. */
function gardenOf(engine: Engine, home: PetArt | null): HTMLCanvasElement {
  const { pixels, front, ownArt, homeArt } = engine.world.snapshot();
  const [back, nearer] = [pixels, front].map((layer) => layer && canvasOf(layer));
  const size = { width: SCENE_WIDTH * ZOOM, height: SCENE_HEIGHT * ZOOM };
  const canvas = Object.assign(make('canvas'), size);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingEnabled = false;
  function drawHome(scenery: boolean): void {
    const layer = new HomeCanvas(() => undefined);
    layer.useArt(home);
    layer.draw(
      homeArt.filter(({ isScenery }) => isScenery === scenery),
      { width: SCENE_WIDTH, height: SCENE_HEIGHT },
    );
    context.drawImage(layer.element, 0, 0, size.width, size.height);
  }
  drawHome(true);
  if (back) context.drawImage(back, 0, 0, size.width, size.height);
  drawHome(false);
  for (const { id, box, own } of ownArt) {
    const art = engine.artOf(id);
    const zoomed = { x: box.x * ZOOM, y: box.y * ZOOM, width: box.width * ZOOM, height: box.height * ZOOM };
    if (art?.pixels(own, 1, 1)) art.draw(context, own, zoomed);
  }
  if (nearer) context.drawImage(nearer, 0, 0, size.width, size.height);
  return canvas;
}

export function postcardOf(engine: Engine, homeFile: HomeFile): Promise<Blob> {
  const readable = isReadable(engine.artOf(0));
  const home = isReadable(homeFile.art) ? homeFile.art : null;
  function stickerOf(id: string): HTMLCanvasElement {
    const icon = home ? homeFile.icon(`gift-${id}`) : `gift-${id}`;
    return typeof icon === 'string'
      ? canvasOf(engine.core.sprite(icon) ?? engine.core.sprite('icon-gift')!)
      : icon;
  }
  const { owned, kept, album } = engine.world.send('gifts', {});
  const found = album.filter((id) => owned.includes(id));
  // What the visitor found comes before what the site has lent.
  const proudest = [...new Set([...kept.filter((id) => found.includes(id)), ...found])];
  return paintCard({
    garden: gardenOf(engine, home),
    portrait: readable ? portraitOf(engine, 'wave') : canvasOf(engine.core.sprite('button-house-out')!),
    stickers: proudest.slice(0, MOST_STICKERS).map(stickerOf),
    greeting: engine.label('postcard.greeting'),
    name: engine.choices.name,
    count:
      album.length > 0 ? engine.label('postcard.count', { count: found.length, total: album.length }) : '',
  });
}
