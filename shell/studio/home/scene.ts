// The garden as the core would show it with a home file.
import { GIFT_IDS, GIFT_ROWS, SCENE_HEIGHT, SCENE_WIDTH } from '../../../web/generated/catalogue';
import type { World } from '../../../web/internal/core/core';
import type { Box } from '../../../web/internal/core/protocol';
import { PetArt } from '../../../web/internal/pet-file/art';
import { Painter, sizeAt } from '../../../web/internal/view/painter';
import { decodeEmbedded } from '../check/clips';
import { checkHome, core } from '../check/core';
import type { TimeOfDay } from '../model/home-edits';
import type { Pet } from '../model/pet';

export const SCENE = { width: SCENE_WIDTH, height: SCENE_HEIGHT };

/** Canvas pixels to an art pixel. Finer art than this is shrunk. */
const ZOOM = 4;

export interface Showing {
  time: TimeOfDay;
  /** With every built-in gift, and not just the starters. */
  isFull: boolean;
}

/** A gift that is on show. */
export interface Placed {
  id: string;
  box: Box;
}

/** It has no pet at home, and holds still. */
function inEmptyGarden<Result>(time: TimeOfDay, use: (world: World) => Result): Result {
  const world = core().createWorld(1);
  try {
    const settings = { view: 'whole', time, reducedMotion: true, lent: [], season: 'summer' } as const;
    world.send('configure', settings);
    world.send('moveTo', { x: 0, y: 0 });
    return use(world);
  } finally {
    world.dispose();
  }
}

/** Decodes the pictures, and gives what draws the home on a canvas. */
export async function sceneOf(
  pet: Pet,
  { time, isFull }: Showing,
): Promise<(canvas: HTMLCanvasElement) => Placed[]> {
  const { images } = checkHome(pet);
  const blank = () => createImageBitmap(new ImageData(1, 1));
  const pictures = await Promise.all(images.map((address) => decodeEmbedded(address).catch(blank)));
  return (canvas) =>
    inEmptyGarden(time, (world) => {
      const { sprites, gifts = [] } = checkHome(pet);
      const builtIn = GIFT_IDS.filter((id) => isFull || GIFT_ROWS[id].starter);
      world.send('useHomeFile', {});
      world.send('configure', { lent: [...builtIn, ...gifts.map(({ id }) => id)] });
      const art = new PetArt(sprites, pictures);
      const painting = world.snapshot();
      Object.assign(canvas, sizeAt(SCENE, ZOOM));
      new Painter(() => art).paint(canvas.getContext('2d')!, painting, ZOOM, 0, 0);
      return gifts.flatMap(({ id, sprite }) => {
        const layer = painting.layers.find(({ pixels, own }) => !pixels && own.sprite === sprite);
        return layer ? { id, box: layer.box } : [];
      });
    });
}

/** The empty house and garden, to paint over. */
export function templateOf(time: TimeOfDay): Promise<Blob | null> {
  const canvas = inEmptyGarden(time, (world) => new Painter(() => null).canvasOf(world.snapshot(), 1));
  return new Promise((resolve) => canvas.toBlob(resolve));
}
