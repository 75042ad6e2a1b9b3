// The pet's visit to one page, from when the gate lets it in until the gate or the page ends it.
import { warn } from '../../../web/internal/base/advice';
import type { PetEngine } from '../../../web/internal/engine/engine';
import { startPet } from '../host';
import { OWN_PET } from '../own-pet';
import { isOrphaned, watchStorage } from '../storage';
import { listen, make, OVERHEAR } from './dom';
import { GUEST, MARK, shared } from './guest';
import { seal } from './seal';

/** Milliseconds for which a hidden tab stays to see that no other has written over its last save. */
const LINGERING = 5000;

interface Visit {
  life: AbortController;
  /** Set once it has started. */
  engine?: PetEngine;
  hiddenAt?: number;
}

let visit: Visit | undefined;

function save(): void {
  // A hidden tab has saved already, and its older world must not replace the one being watched.
  if (!visit?.hiddenAt && !isOrphaned()) visit?.engine?.saving.now();
}

function leave(): void {
  save();
  visit?.life.abort();
  visit = undefined;
}

function come(): void {
  if (visit) return;
  const present: Visit = (visit = { life: new AbortController() });
  const { signal } = present.life;
  const leaveIfOrphaned = () => isOrphaned() && leave();
  // What an earlier version of the extension has left.
  for (const stale of document.querySelectorAll(`[${MARK}]`)) stale.remove();

  listen(document, 'visibilitychange', signal, () => (present.hiddenAt = document.hidden ? Date.now() : 0));
  // A page that is frozen or put away hears of no saves, so it starts afresh if it comes back.
  listen(window, 'pagehide', signal, leave);
  listen(document, 'freeze' as 'pagehide', signal, leave);
  // Before the engine hears these, so that it acknowledges nothing that cannot be stored.
  for (const type of ['pointermove', 'pointerdown', 'keydown'] as const)
    listen(window, type, signal, leaveIfOrphaned, OVERHEAR);
  watchStorage(signal, (changes) => {
    const isLongHidden = !!present.hiddenAt && Date.now() - present.hiddenAt > LINGERING;
    if (!isLongHidden && !(OWN_PET in changes)) return;
    leave();
    if (!document.hidden) come();
  });

  // It stays out of the page, whose styles and scripts then cannot reach it. Only the engine's layer goes in.
  const element = make('div');
  startPet({
    element,
    shadow: element.attachShadow({ mode: 'closed' }),
    site: {},
    signal,
    emit: leaveIfOrphaned,
    report: (error) => warn((error as Error).message),
    prepare: ({ stage }) => seal(stage.layer.root, signal),
  }).then(
    (engine) => (present.engine = engine),
    (error: Error) => {
      if (signal.aborted) return;
      if (!isOrphaned()) warn(error.message);
      leave();
    },
  );
}

// A tab that is hidden and shown while it waits for this script asks for it twice.
if (!shared[GUEST]) {
  shared[GUEST] = { come, leave };
  chrome.runtime.onMessage.addListener(() => (save(), false));
}
