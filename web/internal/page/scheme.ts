// Whether the page is light or dark. Sites switch by a class, an attribute or a style sheet, so only its colours tell.
import { isClear, lineage } from './elements';

export type Scheme = 'light' | 'dark';

/** Takes a computed colour: `rgb`, `lab` or `lch`, `oklab` or `oklch`, or `color`. */
function isLight(colour: string): boolean {
  const [first = 0, green = 0, blue = 0] = (colour.match(/\b[\d.]+/g) ?? []).map(Number);
  return ({ r: (first + 2 * green + blue) / 1020, l: first / 100, o: first }[colour[0]!] ?? green) > 0.55;
}

export function pageScheme(): Scheme {
  const styles = lineage(document.querySelector('main') ?? document.body).map((at) => getComputedStyle(at));
  // Light text tells it even on a picture or a gradient.
  if (styles[0] && isLight(styles[0].color)) return 'dark';
  const ground = styles.find(({ backgroundColor }) => !isClear(backgroundColor));
  // A page that has chosen no colours leaves it to the system.
  const light = ground
    ? isLight(ground.backgroundColor)
    : styles[0]?.colorScheme !== 'normal' || !matchMedia('(prefers-color-scheme: dark)').matches;
  return light ? 'light' : 'dark';
}

/** For a page of our own that takes view/theme.css. */
export function followSystemScheme(theme: HTMLElement): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const follow = () => theme.classList.toggle('dark', query.matches);
  query.addEventListener('change', follow);
  follow();
}
