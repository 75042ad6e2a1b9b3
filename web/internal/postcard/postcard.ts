// Gathers what goes on the postcard, as things are now.
import { SCENE_HEIGHT, SCENE_WIDTH } from '../../generated/catalogue';
import type { World } from '../core/core';
import { canvasOf, make } from '../dom';
import { portraitOf, type Sitter } from '../driver/portrait';
import type { Label } from '../labels';
import { MOST_STICKERS, paintCard } from './card';

export interface Sender extends Sitter {
  readonly world: World;
  readonly label: Label;
}

/** Twice the size on the card, so that every art pixel comes out equally wide. */
const ZOOM = 5;

/** `withOwnArt` is false for art that the page may show but not read. */
function gardenOf(pet: Sender, withOwnArt: boolean): HTMLCanvasElement {
  const { pixels, front, petInView: box, ownInView } = pet.world.snapshot();
  const [back, nearer] = [pixels, front].map((layer) => layer && canvasOf(layer));
  const size = { width: SCENE_WIDTH * ZOOM, height: SCENE_HEIGHT * ZOOM };
  const canvas = Object.assign(make('canvas'), size);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingEnabled = false;
  if (back) context.drawImage(back, 0, 0, size.width, size.height);
  if (withOwnArt && box && ownInView) {
    const zoomed = { x: box.x * ZOOM, y: box.y * ZOOM, width: box.width * ZOOM, height: box.height * ZOOM };
    pet.files.current?.art?.draw(context, ownInView, zoomed);
  }
  if (nearer) context.drawImage(nearer, 0, 0, size.width, size.height);
  return canvas;
}

export function postcardOf(pet: Sender): Promise<Blob> {
  const icon = (name: string) => pet.core.sprite(name) ?? [];
  const art = pet.files.current?.art;
  // One picture that may not be read would spoil the whole card.
  const readable =
    !art || art.sprites.every((_, sprite) => art.pixels({ sprite, frame: 0, flipped: false }, 1, 1));
  const { owned, kept, album } = pet.world.send('gifts', {});
  const found = album.filter((id) => owned.includes(id));
  // What the visitor found comes before what the site has lent.
  const proudest = [...new Set([...kept.filter((id) => found.includes(id)), ...found])];
  return paintCard({
    garden: gardenOf(pet, readable),
    portrait: readable ? portraitOf(pet, 'wave') : canvasOf(pet.core.sprite('button-house-out')!),
    stickers: proudest
      .flatMap((id) => icon(`gift-${id}`))
      .slice(0, MOST_STICKERS)
      .map(canvasOf),
    greeting: pet.label('postcard.greeting'),
    name: pet.choices.name,
    count: album.length > 0 ? pet.label('postcard.count', { count: found.length, total: album.length }) : '',
  });
}
