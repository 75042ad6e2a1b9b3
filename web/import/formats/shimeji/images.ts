// A Shimeji's images as the frames of its sprites, the largest shrunk if a pet file could not hold them all.
import { imageSize } from '../../../internal/pet-file/bytes';
import { MAX_IMAGE_PIXELS } from '../../../internal/pet-file/checker';
import { type Animation, LIFE_SIZE, type Pair } from '../../draft';
import type { Source } from '../../entry';
import { type Pixels, wholeOf } from '../../images/pixels';
import { load, type Reading } from '../../reading';
import type { Pose } from './poses';

/** Half of the limit, since frames are padded to the size of their sprite. */
const ROOM = MAX_IMAGE_PIXELS / 2;
/** More than this would take too long to decode. */
const MOST_TO_SHRINK = 16 * MAX_IMAGE_PIXELS;
const SIDES = [Infinity, 1024, 512, 256, 128];

export const sizeOf = async (file: Source): Promise<Pair> => imageSize((await load(file)).bytes) ?? [0, 0];

/** By what to divide the sides of each sprite's images. */
async function divisorsOf(sprites: Source[][]): Promise<number[]> {
  const sizes = new Map<Source, Pair>();
  for (const file of new Set(sprites.flat())) sizes.set(file, await sizeOf(file));
  const within = (side: number) =>
    sprites.map((files) =>
      Math.max(1, Math.ceil(Math.max(...files.flatMap((file) => sizes.get(file) ?? [])) / side)),
    );
  function pixelsAt(divisors: number[]): number {
    const areas = sprites.flatMap((files, index) =>
      files.map((file) => {
        const [[width, height] = [0, 0], divisor = 1] = [sizes.get(file), divisors[index]];
        return [`${divisor} ${file.path}`, (width * height) / divisor ** 2] as const;
      }),
    );
    return [...new Map(areas).values()].reduce((sum, area) => sum + area, 0);
  }
  if (pixelsAt([]) > MOST_TO_SHRINK) return [];
  return SIDES.map(within).find((divisors) => pixelsAt(divisors) <= ROOM) ?? [];
}

export async function animationsOf(
  sprites: [name: string, poses: Pose[]][],
  path: string,
  fileOf: (image: string) => Source | undefined,
  reading: Reading,
): Promise<Animation[]> {
  const divisors = await divisorsOf(
    sprites.map(([, poses]) => poses.flatMap(({ image }) => fileOf(image) ?? [])),
  );
  const decoded = new Map<string, Pixels>();
  const animations: Animation[] = [];
  for (const [index, [name, poses]] of sprites.entries()) {
    const divisor = divisors[index] ?? 1;
    if (divisor > 1)
      reading.leaveOut(`the full detail of “${name}”`, `it is shrunk to 1/${divisor} to fit in a pet file`);
    const frames = [];
    for (const pose of poses) {
      const file = fileOf(pose.image);
      if (!file) continue;
      const key = `${divisor} ${file.path}`;
      const image = decoded.get(key) ?? (await reading.picture(file, divisor));
      decoded.set(key, image);
      const [x = image.width >> 1, y = image.height] =
        pose.anchor?.map((at) => Math.round(at / divisor)) ?? [];
      frames.push({ image, source: wholeOf(image), x: -x, y: -y });
    }
    animations.push({
      name,
      label: name,
      path,
      width: 0,
      frames,
      milliseconds: poses.map((pose) => pose.milliseconds),
      flip: true,
      anchor: [0, 0],
      grip: [0, 0],
      scale: LIFE_SIZE * divisor,
    });
  }
  return animations;
}
