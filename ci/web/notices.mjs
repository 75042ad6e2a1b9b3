// The comment that opens each shipped file. People copy the script alone, so it must carry its own licences.

import { readdirSync, readFileSync } from 'node:fs';

// The MIT licence asks for each copyright line and its own text. Neither zlib's licence nor LLVM's asks for
// anything in compiled code.
const CREDITS = `Copyright (c) 2026 The Gardenling authors
Includes Emscripten, Copyright (c) 2010-2014 Emscripten authors
Includes musl, Copyright (c) 2005-2020 Rich Felker, et al.`;

const OTHERS = `Also includes parts of SDL 2, Copyright (C) 1997-2025 Sam Lantinga (zlib License), and of LLVM's libc++, libc++abi and compiler-rt (Apache License 2.0 with LLVM Exceptions).`;

export function noticesFor(version) {
  const [terms] = /Permission is hereby granted.*?DEALINGS IN THE SOFTWARE\./s.exec(
    readFileSync('LICENSE', 'utf8'),
  );
  return `/*! Gardenling ${version}\n${CREDITS}\n\nEach is under the MIT License:\n\n${terms}\n\n${OTHERS}\n*/`;
}

/** The comment that closes a file which holds npm packages: each one's licence, as it gives it. */
export function noticesOfPackages(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const licences = readdirSync(folder, { recursive: true }).filter((path) =>
      /^(codec\/)?licen[cs]e/i.test(path),
    );
    const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    if (licences.length === 0 && license !== 'MIT')
      throw new Error(`${name} comes with no licence to pass on.`);
    const texts = licences.map((path) => readFileSync(`${folder}/${path}`, 'utf8').trim());
    return `${name} ${version}\n\n${texts.join('\n\n') || `By ${author?.name ?? author}, under the MIT License.`}`;
  });
  return `/*! Includes these packages.\n\n${notices.join('\n\n----\n\n').replaceAll('*/', '* /')}\n*/\n`;
}
