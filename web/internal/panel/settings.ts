// The settings page: the name, the visitor's switches, and the save.
import { GardenlingError } from '../../public/errors';
import { NAME_LIMIT } from '../choices';
import { make } from './parts';
import { type Child, type Key, type Kit, box } from './kit';

/** Far more than any save; a larger file is refused unread. */
const LARGEST_SAVE = 1 << 20;
/** The browser needs the address until the download has begun. */
const DOWNLOAD_MS = 60_000;

function nameField({ host, label, watch }: Kit): HTMLElement {
  const input = make('input', {
    class: 'field grow',
    maxlength: `${NAME_LIMIT}`,
    autocomplete: 'off',
    dir: 'auto',
  });
  const show = () => (input.value = host.choices().name);
  watch(() => host.choices().name, show);
  input.onchange = () => {
    host.choose({ name: input.value });
    show();
  };
  return make('label', { class: 'row' }, label('settings.name'), input);
}

function saveButtons({ host, label, words, button, tell, refuse }: Kit): Child[] {
  let confirmed: () => void;
  let opener: HTMLElement;

  function ask(from: HTMLElement, key: Key, action: () => void): void {
    opener = from;
    confirmed = action;
    question.textContent = label(key);
    confirmation.hidden = false;
    cancel.focus();
  }
  function dismiss(): void {
    confirmation.hidden = true;
    opener.focus();
  }
  function confirm(): void {
    dismiss();
    try {
      confirmed();
      tell('care.adopted');
    } catch (error) {
      if (!(error instanceof GardenlingError)) throw error;
      refuse(error.code);
    }
  }
  const question = make('p', { id: 'question' });
  const cancel = button('primary', dismiss, words('save.cancel'));
  const confirmation = make(
    'div',
    { class: 'card stack confirmation', role: 'alertdialog', 'aria-labelledby': 'question', hidden: '' },
    question,
    box('row tray', cancel, button('', confirm, label('save.confirm'))),
  );
  confirmation.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    dismiss();
  };

  function download(): void {
    const href = URL.createObjectURL(new Blob([host.exportSave()], { type: 'application/json' }));
    make('a', { href, download: 'gardenling-save.json' }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    tell('save.exported');
  }

  const picker = make('input', { type: 'file', hidden: '' });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = file.size > LARGEST_SAVE ? '' : await file.text().catch(() => '');
    // So that choosing the same file again is a change.
    picker.value = '';
    ask(load, 'save.importQuestion', () => host.importSave(text));
  };
  const load = button('', () => picker.click(), label('save.import'));
  const reset = button('', () => ask(reset, 'save.resetQuestion', () => host.reset()), label('save.reset'));

  return [
    confirmation,
    box('row tray save', button('', download, label('save.export')), load, reset),
    picker,
  ];
}

export function settingsPage(kit: Kit): Child[] {
  const { host, toggle, when } = kit;
  return [
    nameField(kit),
    box(
      'switches',
      ...(['sound', 'paused', 'focusMode', 'hidden'] as const).map(toggle),
      when(() => host.reducedMotion(), toggle('motion')),
    ),
    ...saveButtons(kit),
  ];
}
