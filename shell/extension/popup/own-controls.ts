// The controls for the user's own picture or pet file.
import { make } from '../../../web/internal/base/dom';
import { loadCore } from '../../../web/internal/core/core';
import { OWN_PET, type OwnPet } from '../own-pet';
import { ownPetOf } from './own-files';
import { button, row, say } from './parts';

export async function ownControls(tell: (text: string) => void): Promise<HTMLElement[]> {
  const { local } = chrome.storage;
  const picker = make('input', { type: 'file', multiple: '', hidden: '' });
  const name = make('small');
  const current = row(
    button(say('builtIn'), () => local.remove(OWN_PET)),
    name,
  );

  async function take(files: File[]): Promise<void> {
    if (files.length === 0) return;
    tell('');
    try {
      await local.set({ [OWN_PET]: await ownPetOf(files, (await loadCore()).check) });
    } catch (error) {
      tell((error as Error).message);
    }
  }
  picker.onchange = () => {
    void take([...picker.files!]);
    // So that choosing the same file again is a change.
    picker.value = '';
  };

  function show(own: unknown): void {
    current.hidden = !own;
    name.textContent = (own as OwnPet | undefined)?.name ?? '';
  }
  local.onChanged.addListener((changes) => OWN_PET in changes && show(changes[OWN_PET].newValue));
  show((await local.get(OWN_PET))[OWN_PET]);
  return [row(button(say('ownPet'), () => picker.click())), picker, current];
}
