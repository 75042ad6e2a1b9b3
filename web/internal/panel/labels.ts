// The panel's text.

export const panelLabels = {};
