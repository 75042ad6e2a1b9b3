// Limits what a pet file may do with a page. A site trusts its own file; this one is on every site, the bank's too.
import type { World } from '../../web/internal/core/core';
import type { Cue } from '../../web/internal/core/protocol';

/** Kinds of element are a page's shape. A class, an id, an attribute or a state could tell what is written there. */
const KINDS_ONLY = /^[a-z\d\s,>*]*$/i;
const NOTHING = ':not(*)';

/** A page's script can cause most events for real, as by `focus()`. It cannot cause these. */
const VISITORS_OWN = ['click', 'dblclick'];

function limited(cue: Cue): Cue {
  const unheard = cue.name && !VISITORS_OWN.includes(cue.name);
  return {
    ...cue,
    name: unheard ? 'click' : cue.name,
    selector: unheard || !KINDS_ONLY.test(cue.selector) ? NOTHING : cue.selector,
    // A link could carry off whatever the file has counted.
    choices: cue.choices.map((choice) => ({ ...choice, href: '' })),
  };
}

export function limitReach(world: World): void {
  const send = world.send.bind(world) as (name: string, args: object) => unknown;
  world.send = ((name: string, args: object) => {
    const reply = send(name, name === 'page' && 'path' in args ? { ...args, path: '/' } : args);
    return name === 'cues' ? (reply as Cue[]).map(limited) : reply;
  }) as World['send'];
}
