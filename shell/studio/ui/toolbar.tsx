import { useState } from 'react';
import { BUILT_IN } from '../check/clips';
import { checkNow, report } from '../check/report';
import { counted } from '../model/fields';
import { BLANK, isBlank } from '../model/pet';
import { addPet, saving } from '../model/shelf';
import { useStore } from '../model/store';
import { desk, NOTHING, redo, selection, turnTo, undo, work } from '../model/work';
import { ExportDialog } from './export-dialog';
import { FileButton } from './file-button';
import { Icon, IconButton } from './icon';
import { ShelfDialog } from './shelf-dialog';
import { SpriteView } from './sprite-view';

/** There is one only where the studio is a part of the site. */
const LANDING_PAGE = document.querySelector<HTMLLinkElement>('link[rel=index]')?.href;

const SAVING = {
  saved: 'Saved in this browser',
  saving: 'Saving…',
  failed: 'This browser cannot save. Export to keep your work.',
};

function Verdict() {
  const { findings } = useStore(report);
  const errors = findings.filter(({ isError }) => isError).length;
  const tone = errors > 0 ? 'error' : findings.length > 0 ? 'warning' : 'fine';
  const text = {
    error: counted(errors, 'error'),
    warning: counted(findings.length, 'warning'),
    fine: 'No problems',
  };
  return (
    <button type="button" className={`verdict ${tone}`} onClick={() => selection.set(NOTHING)}>
      <Icon name={tone === 'fine' ? 'tick' : 'alert'} />
      {text[tone]}
    </button>
  );
}

export function Toolbar() {
  const { pet, past, future } = useStore(work);
  const saved = useStore(saving);
  const [dialog, setDialog] = useState<'export' | 'shelf'>();
  const close = () => setDialog(undefined);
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
      <button type="button" onClick={() => setDialog('shelf')}>
        My pets
      </button>
      <FileButton>Open…</FileButton>
      <div className="controls" role="group" aria-label="What to edit">
        <button type="button" aria-pressed={onDesk === 'graph'} onClick={() => turnTo('graph')}>
          Behaviour
        </button>
        <button type="button" aria-pressed={onDesk === 'home'} onClick={() => turnTo('home')}>
          Home
        </button>
      </div>
      <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={redo} />
      <span className={`saving ${saved}`}>{(!blank || saved === 'failed') && SAVING[saved]}</span>
      {!blank && <Verdict />}
      <button
        type="button"
        className="primary"
        disabled={blank}
        onClick={() => {
          checkNow();
          setDialog('export');
        }}
      >
        <Icon name="download" />
        Export
      </button>
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'shelf' && <ShelfDialog onClose={close} />}
    </header>
  );
}
