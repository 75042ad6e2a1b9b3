// Checks the picture or the pet file that the user has chosen, and makes of it what is stored.
import { make } from '../../../web/internal/base/dom';
import { imageSize } from '../../../web/internal/pet-file/bytes';
import { type Checker, describeProblem, MAX_FILE_BYTES } from '../../../web/internal/pet-file/checker';
import { WORKING_SIDE } from '../../../web/internal/pet-file/cutout';
import { readAndCheck } from '../../../web/internal/pet-file/load';
import { offerPictures } from '../download';
import type { OwnPet } from '../own-pet';
import { say } from './parts';

/** Characters. Chromium gives the extension 10 MB, and the saves need their share. */
const MOST_STORED = 9e6;

async function read(file: File) {
  if (file.size > MAX_FILE_BYTES) throw new Error(say('tooLarge'));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const address = await new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([bytes]));
  });
  return { name: file.name.normalize(), bytes, address, isPicture: !!imageSize(bytes) };
}

/** Every page would otherwise decode a whole photograph. A GIF stays as it is, since it may have frames. */
async function shrunk({ bytes, address }: Awaited<ReturnType<typeof read>>): Promise<string> {
  const picture = await createImageBitmap(new Blob([bytes]));
  const scale = WORKING_SIDE / Math.max(picture.width, picture.height);
  if (scale >= 1 || String.fromCharCode(...bytes.subarray(0, 3)) === 'GIF') return address;
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = Object.assign(make('canvas'), { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  return context.canvas.toDataURL();
}

/** Takes one picture, or a pet file and any pictures that it names. Rejects with what the user is to be told. */
export async function ownPetOf(chosen: File[], check: Checker): Promise<OwnPet> {
  const files = await Promise.all(chosen.map(read));
  const pictures = files.filter(({ isPicture }) => isPicture);
  const petFiles = files.filter(({ isPicture }) => !isPicture);
  const [main, ...others] = petFiles.length > 0 ? petFiles : pictures;
  if (!main || others.length > 0) throw new Error(say('oneFile'));
  const own: OwnPet = main.isPicture
    ? { name: main.name, graph: '', skin: main.address, pictures: {} }
    : {
        name: main.name,
        graph: main.address,
        skin: '',
        pictures: Object.fromEntries(pictures.map(({ name, address }) => [name, address])),
      };

  offerPictures(own.pictures);
  const { verdict } = await readAndCheck(check, main.isPicture ? null : main.bytes, {}, own.skin);
  if (!verdict.ok) {
    const errors = verdict.problems.filter(({ severity }) => severity === 'error').slice(0, 3);
    throw new Error([say('unusable', main.name), ...errors.map(describeProblem)].join('\n'));
  }
  if (main.isPicture && verdict.isDrawing) own.skin = await shrunk(main);
  if (JSON.stringify(own).length > MOST_STORED) throw new Error(say('tooLarge'));
  return own;
}
