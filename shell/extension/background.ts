// Does what a page's scripts may not. It keeps nothing in memory, since the browser stops it when it is idle.
import { LIFELINE } from './page/guest';
import { FOR_GOOD, hide, readSettings } from './settings';

/** The engine is large, so a page gets it only when the pet is to be seen there. No page can fetch it. */
async function sendPet({ tab, documentId }: Sender): Promise<void> {
  // The tab may go elsewhere meanwhile, and its next page must not get half of the scripts.
  const target = { tabId: tab.id, documentIds: documentId ? [documentId] : undefined };
  await chrome.scripting.insertCSS({ target, css: LIFELINE, origin: 'USER' });
  // One at a time, so that each is a short task.
  for (const file of PAGE_SCRIPTS) await chrome.scripting.executeScript({ target, files: [file] });
}

async function openPanel({ tab }: Sender): Promise<void> {
  await chrome.action.openPopup().catch(() => chrome.tabs.create({ url: `popup.html?tab=${tab.id}` }));
}

chrome.runtime.onMessage.addListener((errand, sender, reply) => {
  const answer = () => reply();
  (errand === 'send-pet' ? sendPet : openPanel)(sender).then(answer, answer);
  return true;
});

async function toggle(): Promise<void> {
  const { hiddenUntil } = await readSettings('');
  await hide(hiddenUntil > Date.now() ? 0 : FOR_GOOD);
}

// One at a time, so that two quick presses undo each other.
let toggled = Promise.resolve();
chrome.commands.onCommand.addListener(() => void (toggled = toggled.then(toggle, toggle)));

/** Chromium gives no content script to pages that were open before an install, an update or being turned on. */
async function reachOpenPages(): Promise<void> {
  // Each of those empties this storage.
  if ((await chrome.storage.session.get('reached')).reached) return;
  await chrome.storage.session.set({ reached: true });
  for (const { id } of await chrome.tabs.query({ url: ['http://*/*', 'https://*/*'] }))
    chrome.scripting.executeScript({ target: { tabId: id }, files: ['gate.js'] }).catch(() => undefined);
}

void reachOpenPages();
