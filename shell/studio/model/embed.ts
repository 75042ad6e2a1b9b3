// gardenling.js, which the build puts in the studio's page. The live pet runs it, and the export hands it over.

export const EMBED = {
  name: 'gardenling.js',
  text: JSON.parse(document.getElementById('embed')?.textContent ?? '""') as string,
};
