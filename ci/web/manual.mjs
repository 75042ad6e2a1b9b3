// Turns the README and every page that it leads to into the site's manual, with the files that they link.

import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path/posix';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const FRONT = 'README.md';

/** The site has these files at its root, as they were just built. */
const RELEASE = 'web/release/';

const publishedName = (path) =>
  path === FRONT ? 'index.html' : path.replace(RELEASE, '../').replace(/\.md$/, '.html');

/** A page's HTML, and the checkout's files that it links. */
function render(path) {
  const linked = [];
  const walkTokens = (token) => {
    if (!['link', 'image'].includes(token.type) || /^(#|\w+:)/.test(token.href)) return;
    const [file, heading] = token.href.split('#');
    const target = join(dirname(path), file);
    if (!target.startsWith(RELEASE)) linked.push(target);
    token.href = relative(dirname(path), publishedName(target)) + (heading ? `#${heading}` : '');
  };
  const html = new Marked(gfmHeadingId(), { walkTokens })
    .parse(readFileSync(path, 'utf8'))
    // On a phone a table scrolls sideways, which a keyboard must be able to do too.
    .replaceAll('<table>', '<table tabindex="0">');
  return { html, linked };
}

function framed(path, html) {
  const root = relative(join('manual', dirname(path)), '.');
  const [, title] = /<h1[^>]*>(.*?)<\/h1>/.exec(html);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title.replaceAll(/<.*?>/g, '')} · Manual</title>
<link rel="icon" href="${root}/pictures/idle.svg">
<link rel="stylesheet" href="${root}/main.css">
<body class="manual">
<header class="masthead">
<a class="brand" href="${root}/"><img src="${root}/pictures/idle.svg" alt="">Gardenling</a>
<nav aria-label="Main"><a href="${root}/manual/index.html#manual">Contents</a><a href="${root}/studio/">Studio</a></nav>
</header>
<main>
${html}</main>
`;
}

export function writeManual(site) {
  const files = new Set([FRONT]);
  for (const path of files) {
    const output = join(site, 'manual', publishedName(path));
    mkdirSync(dirname(output), { recursive: true });
    if (!existsSync(path)) {
      console.warn(`The manual links a file that does not exist: ${path}`);
    } else if (path.endsWith('.md')) {
      const { html, linked } = render(path);
      writeFileSync(output, framed(path, html));
      for (const target of linked) files.add(target);
    } else {
      cpSync(path, output, { recursive: true });
    }
  }
}
