// The text of the panel's frame and its settings.

export const panelLabels = {
  'panel.tabs': 'Sections',
  'panel.news': 'Has news',
  'panel.close': 'Close',

  'tab.settings': 'More',
  'hint.settings': '{name} is saved in this browser only.',
  'hint.unsaved': '{name} is not saved in this browser. Export to keep a copy.',

  'care.adopted': 'Welcome home, {name}!',

  'settings.name': 'Name',
  'switch.sound': 'Sound',
  'switch.paused': 'Pause',
  'switch.focusMode': 'Focus mode: clicks pass through',
  'switch.hidden': 'Hide {name}',
  'switch.motion': 'Full motion',
  'save.export': 'Export',
  'save.import': 'Import',
  'save.reset': 'Reset',
  'save.exported': 'The save is in your downloads.',
  'save.importQuestion': 'Replace {name} and every gift with this save?',
  'save.resetQuestion': 'Start again? {name} and every gift will be gone for good.',
  'save.setAside': 'An earlier save could not be read, and was set aside.',
  'save.restore': 'Bring it back',
  'save.download': 'Download',
  'save.discard': 'Delete',
  'save.restoreQuestion': 'Replace {name} with the earlier save? Your gifts stay.',
  'save.salvageQuestion': 'Replace {name} with what can be read of the earlier save? Your gifts stay.',
  'save.discardQuestion': 'Delete the earlier save for good?',
  'save.discarded': 'The earlier save is deleted.',
  'save.keep': 'Keep it',
  'save.confirm': 'Yes, do it',
  'save.cancel': 'Keep {name}',

  'refusal.other': 'That will not work just now.',
  'refusal.damaged-save': 'That file is not a whole save. Nothing has changed.',
  'refusal.bad-encoding': 'That file is not UTF-8 text. Save it as UTF-8 and try again. Nothing has changed.',
  'refusal.past-repair': 'Too little of it can be read. You can still download it.',
  'refusal.newer-save': 'That save is from a newer version. Nothing has changed.',
};
