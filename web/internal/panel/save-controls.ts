// Exporting, importing and resetting the save, and bringing back one that was set aside as damaged.
import { verdictOn } from '../saves/verdict';
import { download } from './download';
import { type Child, type Key, type Kit, box } from './kit';
import { make } from './parts';
import { undoList } from './undo-list';

/** Far more than any save; a larger file is refused unread. */
const LARGEST_SAVE = 1 << 20;

/** A card that asks before anything is lost. */
function createConfirmation({ label, button }: Kit) {
  let confirmed: () => void;
  let opener: HTMLElement;

  function dismiss(): void {
    element.hidden = true;
    opener.focus();
  }
  const question = make('p', { id: 'question' });
  const cancel = button('primary', dismiss);
  const confirm = button('', () => (dismiss(), confirmed()), label('save.confirm'));
  const element = make(
    'div',
    { class: 'card stack confirmation', role: 'alertdialog', 'aria-labelledby': 'question', hidden: '' },
    question,
    box('row even', cancel, confirm),
  );
  element.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    dismiss();
  };

  function ask(from: HTMLElement, key: Key, action: () => void, no: Key = 'save.cancel'): void {
    opener = from;
    confirmed = action;
    question.textContent = label(key);
    cancel.textContent = label(no);
    element.hidden = false;
    cancel.focus();
  }
  return { element, ask };
}

export function saveControls(kit: Kit): { notice: Child; controls: Child[] } {
  const { engine, saving, label, when, button, tell, refuse } = kit;
  const { element: confirmation, ask } = createConfirmation(kit);

  function offer(text: string, name: string): void {
    download(new Blob([text], { type: 'application/json' }), `gardenling-${name}.json`);
    tell('save.exported');
  }
  const undo = undoList(kit);
  function tellOfLoss(key: Key): void {
    tell(key);
    // The way back may lie below the fold.
    undo.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
  const welcomeAfter = (replace: () => void) => () => {
    replace();
    tellOfLoss('care.adopted');
  };

  const picker = make('input', { type: 'file', hidden: '' });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = file.size > LARGEST_SAVE ? undefined : await file.arrayBuffer().catch(() => undefined);
    // So that choosing the same file again is a change.
    picker.value = '';
    let text: string;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      return refuse('bad-encoding');
    }
    const verdict = verdictOn(engine.core, text);
    if (verdict !== 'whole') return refuse(verdict === 'newer' ? 'newer-save' : 'damaged-save');
    ask(
      load,
      'save.importQuestion',
      welcomeAfter(() => saving.import(text)),
    );
  };
  const load = button('', () => picker.click(), label('save.import'));
  const askToReset = () =>
    ask(
      reset,
      'save.resetQuestion',
      welcomeAfter(() => saving.reset()),
    );
  const reset = button('', askToReset, label('save.reset'));

  function askToRestore(): void {
    const verdict = verdictOn(engine.core, saving.saves.setAside() ?? '');
    if (verdict === 'newer') return refuse('newer-save');
    if (verdict === 'unreadable') return refuse('past-repair');
    const question = verdict === 'whole' ? 'save.restoreQuestion' : 'save.salvageQuestion';
    ask(
      restore,
      question,
      welcomeAfter(() => saving.restoreSetAside()),
    );
  }
  function discardNow(): void {
    saving.discardSetAside();
    tellOfLoss('save.discarded');
  }
  const restore = button('primary', askToRestore, label('save.restore'));
  const askToDiscard = () => ask(discard, 'save.discardQuestion', discardNow, 'save.keep');
  const discard = button('', askToDiscard, label('save.discard'));
  const keepCopy = button(
    '',
    () => offer(saving.saves.setAside() ?? '', 'damaged-save'),
    label('save.download'),
  );
  const setAside = box(
    'card stack set-aside',
    label('save.setAside'),
    box('row even', restore, keepCopy, discard),
  );

  const store = button('', () => offer(saving.export(), 'save'), label('save.export'));
  return {
    notice: when(() => saving.saves.setAside() !== null, setAside),
    controls: [confirmation, box('row even save', store, load, reset), undo, picker],
  };
}
