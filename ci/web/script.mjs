// Writes NAME.js beside a core that CMake linked. Usage: script.mjs CORE

import { bundlerFor, run } from './bundler.mjs';

const [core] = process.argv.slice(2);
await run(async () => (await bundlerFor(core)).script(core.replace(/\.\w+$/, '.js')));
