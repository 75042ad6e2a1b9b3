// Brings to life a picture that is dropped anywhere on the page, or picked.
import { type Pet, find, findAll } from './page';

/** `worn` is called once the pets have been given a picture. */
export function offerOwnPicture(pets: Pet[], worn: () => void): void {
  const note = find('#picture-note');
  const picker = find('#picture', 'input');
  let address = '';

  function wear(file: File | undefined): void {
    if (!file) return;
    const old = address;
    address = URL.createObjectURL(file);
    for (const pet of pets) pet.skin = address;
    URL.revokeObjectURL(old);
    note.textContent = `${file.name} is your pet now. It has not left your device.`;
    for (const button of findAll('[data-look]')) button.ariaPressed = 'false';
    worn();
  }

  pets[0]!.addEventListener('pet-error', ({ detail }) => {
    if (pets[0]!.skin) note.textContent = `Not used. ${detail.message.replaceAll(address, 'the picture')}`;
  });
  find('#pick-picture', 'button').onclick = () => picker.click();
  picker.onchange = () => {
    wear(picker.files?.[0]);
    picker.value = '';
  };
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') wear(event.dataTransfer.files[0]);
    });
  }
}
