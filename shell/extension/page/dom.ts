// Stands in for the engine's base/dom.ts, on a page that is not to be trusted.
import * as real from '../../../web/internal/base/dom';

export * from '../../../web/internal/base/dom';

/** Deaf to the events that a script makes up. */
export const listen: typeof real.listen = (target, type, signal, listener, options) =>
  real.listen(target, type, signal, (event) => event.isTrusted && listener(event), options);

/** A page that has defined an element's name beforehand is given its closed root. It cannot guess this one. */
export const make: typeof real.make = (tag, ...rest) =>
  real.make(
    tag.includes('-') ? (`${tag}-${crypto.getRandomValues(new Uint32Array(2)).join('')}` as never) : tag,
    ...rest,
  );

/** seal.ts renames `part`. */
export const adopt: typeof real.adopt = (root, css) =>
  real.adopt(root, css.replace(/\[(part\b.*?\])/g, ':is([$1,[data-$1)'));
