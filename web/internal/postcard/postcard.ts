// Gathers what goes on the postcard, as things are now.
import { canvasOf } from '../base/dom';
import { HOME_FILE_ART } from '../core/frame';
import type { Engine } from '../engine/contract';
import { portraitOf } from '../engine/portrait';
import type { HomeFile } from '../home-file/home-file';
import { cleanName } from '../settings/names';
import { Painter } from '../view/painter';
import { MOST_STICKERS, paintCard } from './card';

/** Twice the size on the card, so that every art pixel comes out equally wide. */
const ZOOM = 5;

export function postcardOf(engine: Engine, homeFile: HomeFile): Promise<Blob> {
  // One picture that the page may show but not read would spoil the whole card, so it is left out.
  const isReadable = (owner: number) => engine.artOf(owner)?.isReadable() ?? true;
  const painter = new Painter((owner) => (isReadable(owner) ? engine.artOf(owner) : null));
  const home = isReadable(HOME_FILE_ART);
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
    garden: painter.canvasOf(engine.world.snapshot(true), ZOOM),
    portrait: isReadable(0) ? portraitOf(engine, 'wave') : canvasOf(engine.core.sprite('button-house-out')!),
    stickers: proudest.slice(0, MOST_STICKERS).map(stickerOf),
    // A site's name for the pet may be of any length.
    caption: `${engine.label('postcard.greeting')} ${cleanName(engine.choices.name)}`,
    count:
      album.length > 0 ? engine.label('postcard.count', { count: found.length, total: album.length }) : '',
  });
}
