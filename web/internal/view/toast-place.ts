// Where a toast lies: by the dock, unless the map has a much better corner for it.
import { bottomOf, coveredArea, layerBox, movedBy, rightOf, sharedArea } from '../base/boxes';
import type { Box } from '../core/protocol';
import type { PageMap } from '../page/map';
import type { Screen } from './layer';

/** How much worse it is to hide each than to hide text. */
const WEIGHT = { picture: 0.3, text: 1, control: 2, ours: 20, focus: 1000 };
/** CSS pixels from the screen's edge, in another corner. */
const EDGE = 14;

export class ToastPlace {
  /** Null unless a toast lies over the page. */
  box: Box | null = null;
  #toast: HTMLElement | undefined;
  #basis = '';

  /** A toast moves only for the focus or with the dock, so that it can be read. */
  update(toast: HTMLElement | undefined, map: PageMap, ours: Box[], screen: Screen): void {
    // It may have gone into an inline garden.
    if (!toast) {
      this.#toast?.style.removeProperty('transform');
      this.#toast = undefined;
      this.box = null;
      return;
    }
    const focus = map.focus();
    const basis = JSON.stringify([ours, screen]);
    const hidesFocus = focus && this.box && sharedArea(focus, this.box) > 0;
    if (toast === this.#toast && basis === this.#basis && !hidesFocus) return;
    [this.#toast, this.#basis] = [toast, basis];

    const { things } = map.measures;
    const costOf = (box: Box) =>
      things.reduce((sum, thing) => sum + WEIGHT[thing.kind] * sharedArea(box, thing), 0) +
      WEIGHT.ours * coveredArea(box, ours) +
      WEIGHT.focus * coveredArea(box, [focus]);

    const choose = () => {
      toast.style.transform = '';
      const usual = layerBox(toast);
      const edge = EDGE * screen.unit;
      const across = [screen.box.x + edge - usual.x, rightOf(screen.box) - edge - rightOf(usual)];
      const down = [0, screen.box.y + edge - usual.y, bottomOf(screen.box) - edge - bottomOf(usual)];
      const others = down.flatMap((y) => across.map((x) => movedBy(usual, x, y)));
      // One that lies over the dock was put there on purpose.
      let [best, least] = [usual, coveredArea(usual, ours) > 0 && !hidesFocus ? 0 : costOf(usual) / 3];
      for (const box of others) if (costOf(box) < least) [best, least] = [box, costOf(box)];
      toast.style.transform = `translate(${(best.x - usual.x) / screen.unit}px,${(best.y - usual.y) / screen.unit}px)`;
      return (this.box = best);
    };
    const box = choose();
    const text = things.filter(({ kind }) => kind === 'text');
    if (!toast.matches('.unasked:not(.brief)') || coveredArea(box, text) === 0 || coveredArea(box, ours) > 0)
      return;
    // News that nobody asked for is not worth reading round: its picture alone shows, above the dock.
    toast.classList.add('brief');
    toast.style.transform = '';
    this.box = layerBox(toast);
  }
}
