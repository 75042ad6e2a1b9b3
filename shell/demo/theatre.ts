// A close view of a second, unsaved pet, which shows any activity on request.
import { SCENE_WIDTH } from '../../web/generated/catalogue';
import { skipTo } from './activities';
import { type Pet, find, findAll, offerTimes, pressOnly, whenInView } from './page';
import { setUpWardrobe } from './wardrobe';

/** In art pixels. */
const CLOSE_WIDTH = 128;
const FOLLOW_MS = 500;

/** Slides the garden behind the stage's window so that the pet is in the middle. */
function aim(camera: HTMLElement, pet: Pet, isCut: boolean): void {
  const stage = camera.parentElement!;
  const scale = Math.round(stage.clientWidth / CLOSE_WIDTH);
  camera.style.width = `${SCENE_WIDTH * scale}px`;
  if (!pet.state) return;
  const { x, y, width, height } = pet.state.rect;
  const garden = camera.getBoundingClientRect();
  const offset = (centre: number, window: number, whole: number) =>
    -Math.round(Math.max(0, Math.min(centre - window / 2, whole - window)));
  const left = offset(x + width / 2 - garden.x, stage.clientWidth, garden.width);
  const top = offset(y + height / 4 - garden.y, stage.clientHeight, garden.height);
  camera.classList.toggle('gliding', !isCut);
  camera.style.translate = `${left}px ${top}px`;
}

function describe(skipped: number | null): string {
  if (skipped === null) return 'Pim is not in the mood. Try once more.';
  const minutes = Math.round(skipped / 60);
  return minutes > 1 ? `${minutes} minutes later` : 'a moment later';
}

export function setUpTheatre(): void {
  const camera = find('.camera');
  const buttons = findAll('[data-activity]');
  const pet = document.createElement('garden-pet');
  pet.id = 'actor';
  Object.assign(pet, {
    focusMode: true,
    garden: 'inline',
    storage: 'none',
    gifts: 'all',
    earn: 'off',
    care: 'off',
  });
  offerTimes('#watch', pet);

  async function show(button: HTMLElement): Promise<string> {
    if (!pet.isConnected) camera.append(pet);
    await pet.ready;
    const skipped = skipTo(pet, button.dataset.activity ?? '');
    aim(camera, pet, true);
    pressOnly(buttons, (other) => other === button);
    return `${button.textContent?.trim()}, ${describe(skipped)}.`;
  }
  for (const button of buttons) {
    button.onclick = async () => {
      find('#stage').scrollIntoView({ block: 'nearest' });
      find('#caption').textContent = await show(button);
    };
  }

  setUpWardrobe(pet, () => {
    find('#stage').scrollIntoView({ block: 'nearest' });
    if (!pet.isConnected) void show(buttons[0]!);
  });

  let following: number | undefined;
  whenInView(find('#stage'), (inView) => {
    clearInterval(following);
    if (!inView) return;
    if (!pet.isConnected) void show(buttons[0]!);
    following = window.setInterval(() => aim(camera, pet, false), FOLLOW_MS);
  });
}
