import { BUILT_IN } from '../check/clips';
import { checkNow, report } from '../check/report';
import { counted } from '../model/fields';
import { BLANK, hasArt, isBlank } from '../model/pet';
import { addPet, saving } from '../model/shelf';
import { Store, useStore } from '../model/store';
import { desk, DESKS, NOTHING, selection, turnTo, usePet } from '../model/work';
import { ExportDialog } from './export-dialog';
import { FileButton } from './file-button';
import { Icon } from './icon';
import { ShelfDialog } from './shelf-dialog';
import { SpriteView } from './sprite-view';
import { UndoButtons } from './undo-buttons';

/** There is one only where the studio is a part of the site. */
const LANDING_PAGE = document.querySelector<HTMLLinkElement>('link[rel=index]')?.href;

const SAVING = {
  saved: 'Saved in this browser',
  saving: 'Saving…',
  failed: 'This browser cannot save. Export to keep your work.',
};

const DESK_NAMES = { picture: 'Picture', graph: 'Behaviour', home: 'Home' };

const openDialog = new Store<'export' | 'shelf' | undefined>(undefined);

export const openExport = (): void => void checkNow().then(() => openDialog.set('export'));

function Verdict() {
  const { findings, pet: checked } = useStore(report);
  const isUnseen = usePet().file.sprites !== checked.file.sprites;
  const errors = findings.filter(({ isError }) => isError).length;
  const tone = errors > 0 ? 'error' : findings.length > 0 ? 'warning' : 'fine';
  const text = {
    error: counted(errors, 'error'),
    warning: counted(findings.length, 'warning'),
    fine: 'No problems',
  };
  function show() {
    selection.set(NOTHING);
    document.querySelector('.inspector')?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <button type="button" className={`verdict ${tone}${isUnseen ? ' stale' : ''}`} onClick={show}>
      <Icon name={tone === 'fine' ? 'tick' : 'alert'} />
      {text[tone]}
    </button>
  );
}

export function Toolbar() {
  const pet = usePet();
  const saved = useStore(saving);
  const dialog = useStore(openDialog);
  const close = () => openDialog.set(undefined);
  const onDesk = useStore(desk);
  const blank = isBlank(pet);
  return (
    <header className="toolbar">
      <a className="brand" href={LANDING_PAGE}>
        <SpriteView load={BUILT_IN.get('idle')} size={40} />
        <h1>Gardenling Studio</h1>
      </a>
      <button type="button" disabled={blank} onClick={() => addPet(BLANK)}>
        New
      </button>
      <button type="button" onClick={() => openDialog.set('shelf')}>
        My pets
      </button>
      <FileButton>Open…</FileButton>
      <div className="controls" role="group" aria-label="What to edit">
        {DESKS.map((part) => (
          <button key={part} type="button" aria-pressed={onDesk === part} onClick={() => turnTo(part)}>
            {DESK_NAMES[part]}
          </button>
        ))}
      </div>
      {!(onDesk === 'picture' && hasArt(pet)) && <UndoButtons />}
      <span className={`saving ${saved}`}>{(!blank || saved === 'failed') && SAVING[saved]}</span>
      {!blank && <Verdict />}
      <button type="button" className="primary" disabled={blank} onClick={openExport}>
        <Icon name="download" />
        Export
      </button>
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'shelf' && <ShelfDialog onClose={close} />}
    </header>
  );
}
