// Writes docs/pictures and docs/gallery.md. Run it through ci/pictures.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { film } from './camera.mjs';
import { giftIds, giftPicture } from './gifts.mjs';
import { encodeGif, encodePng, enlarge } from './images.mjs';
import { activities, SEASONS, tour, views } from './moments.mjs';
import { hatIds, animals, vegetableIds, outfitPicture } from './outfits.mjs';
import { sightsSheet } from './sights.mjs';

/** Pictures are enlarged beforehand, since Markdown viewers would blur them. */
const SCALE = 2;

const files = new Map();

/** Keeps a picture to be written, and gives the Markdown that shows it. */
function picture(description, name, bytes) {
  files.set(`docs/pictures/${name}`, bytes);
  return `![${description}](pictures/${name})`;
}

function table(cells, columns) {
  const row = (items) => `| ${items.join(' | ')} |`;
  const rows = [row(Array(columns).fill('')), row(Array(columns).fill(':-:'))];
  for (let at = 0; at < cells.length; at += columns) rows.push(row(cells.slice(at, at + columns)));
  return rows.join('\n');
}

const view = (description, name) =>
  picture(description, `${name}.png`, encodePng(enlarge(film(views[name])[0], SCALE)));

function activityCell([caption, moment]) {
  const name = `activities/${caption.toLowerCase().replaceAll(' ', '-')}.gif`;
  return `${picture(caption, name, encodeGif(film(moment, '--follow'), SCALE))}<br>${caption}`;
}

const giftCell = (id) => `${picture(id, `gifts/${id}.png`, encodePng(giftPicture(id)))}<br>\`${id}\``;

const outfitCell = (kind) => (id) =>
  `${picture(id, `${kind}s/${id}.png`, encodePng(outfitPicture(`--${kind}`, id)))}<br>\`${id}\``;

const MOST_COATS = Math.max(...animals.map(({ coats }) => coats.length));

function animalRow({ id, coats }) {
  const cells = coats.map((coat) => {
    const bytes = encodePng(outfitPicture('--look', id, '--coat', coat));
    return `${picture(`${coat} ${id}`, `looks/${coat}-${id}.png`, bytes)}<br>\`${coat}-${id}\``;
  });
  return Array.from({ length: MOST_COATS }, (_, at) => cells[at] ?? '');
}

const closeIn = (frame, corner) =>
  enlarge(frame, 2, { ...corner, width: frame.width / 2, height: frame.height / 2 });

const tourFrames = tour.flatMap(({ closeUp, ...moment }) =>
  film(moment).map((frame) => (closeUp ? closeIn(frame, closeUp) : frame)),
);
const page = [
  '# Gallery',
  '`ci/pictures` writes this page and its pictures from runs of the [command](command.md), which draws what a browser does.',
  picture(
    'Pim skips, fishes, cooks, strums, paints, stargazes and sleeps',
    'garden.gif',
    encodeGif(tourFrames, SCALE),
  ),
  '## The garden',
  'With the starter gifts:',
  view('The garden with the starter gifts', 'starter'),
  'With every gift, by day and by night:',
  view('The full garden by day', 'day'),
  view('The full garden by night', 'night'),
  '## Animals',
  'Each is over its `coat` and its `look`, joined as `friends` takes them. The first in a row has the usual coat.',
  table(animals.flatMap(animalRow), MOST_COATS),
  '## Vegetables and hats',
  'Each is over the id that the `look` or `hat` attribute takes. Every look does every activity, in any hat.',
  table(vegetableIds.map(outfitCell('look')), 5),
  table(hatIds.map(outfitCell('hat')), 5),
  '## Seasons',
  table(
    SEASONS.map((season) => `${view(`The garden in ${season}`, season)}<br>\`${season}\``),
    2,
  ),
  '## Rare sights',
  'Each is under the id that `pet-sight` gives. [The garden](garden.md#rare-sights) says when they come.',
  picture('The rare sights', 'sights.png', sightsSheet()),
  '## Activities',
  "Each is seen through the dock's window, which follows the pet.",
  ...Object.entries(activities).flatMap(([title, group]) => [
    `### ${title}`,
    table(Object.entries(group).map(activityCell), 2),
  ]),
  '## Gifts',
  'Each stands in its place, over the id that `gifts`, `unlock()` and `data-pet-gift` take.',
  table(giftIds.map(giftCell), 5),
];
files.set('docs/gallery.md', `${page.join('\n\n')}\n`);

// Only now that all has worked do the old pictures go.
rmSync('docs/pictures', { recursive: true, force: true });
let total = 0;
for (const [path, content] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  total += content.length;
}
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
const tourBytes = files.get('docs/pictures/garden.gif').length;
console.log(`Wrote ${files.size} files, ${kilobytes(total)}; garden.gif is ${kilobytes(tourBytes)}.`);
