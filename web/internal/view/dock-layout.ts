// Where the dock goes and how large its garden is, given what is wanted and what the page leaves free.
// Lengths are the screen's pixels, unless they are said to be art pixels.
import { SCENE_HEIGHT, SCENE_WIDTH } from '../../generated/catalogue';
import { bottomOf, rightOf, type Size } from '../base/boxes';
import type { Box } from '../core/protocol';
import { clamp } from '../base/dom';
import type { Corner } from '../settings/site';
import type { Spot } from '../page/corner';
import type { PageMap } from '../page/map';
import type { Screen } from './layer';
import { zoomFor } from './pixels';

/** Art pixels. */
export const WHOLE_GARDEN = { width: SCENE_WIDTH, height: SCENE_HEIGHT };
const WINDOW = { least: 96, width: 160, height: 96 };
/** Art pixels: enough for the house from its lawn to its roof. */
const SHEET_HEIGHT = 168;
/** A sheet at rest leaves the rest of the screen to the page. */
const SHEET_SHARE = 0.6;

/** What the frame adds on each side of the garden, and below it. Keep these two in step with the styles. */
const BORDER = 4;
const BUTTON = 44;
/** Kept between the dock and whatever it gives way to. */
const GAP = 10;
/** What shows of a house that is tucked into the edge, at least and at most, and of a hidden pet's tab. */
export const TUCKED = { least: 16, most: 26, tab: 12 };
/** Pixels to an art pixel, below which the pet is a speck. */
const CLEAR_SCALE = 2;

export interface Wish {
  /** `if-free` is only where the page has a margin for it. */
  shown: 'yes' | 'no' | 'if-free';
  corner: Corner;
  /** Pixels to an art pixel. */
  scale: number;
  whole: boolean;
  /** A phone's sheet, and what it must hold. */
  sheet: false | 'garden' | 'panel' | 'game';
  /** The visitor has hidden the pet, which leaves a tab at the edge. */
  hidden: boolean;
  /** The title bar's height. */
  bar: number;
}

export interface GardenSize {
  view: 'follow' | 'whole';
  /** In art pixels. */
  window: Size;
  scale: number;
}

export interface DockLayout {
  /** Null while it is folded to its button. */
  garden: GardenSize | null;
  corner: Corner;
  /** How far it has moved from the top or the bottom, to be out of the way. */
  lift: number;
  /** How far it has slid off the side. */
  tuck: number;
  /** What the frame or the button takes up, in viewport pixels. */
  box: Box;
}

/** The largest scale up to this one at which all art pixels are alike on the screen. */
const evenScale = (most: number) => Math.floor(most * devicePixelRatio + 0.001) / devicePixelRatio;

const roomIn = (area: Size, { bar }: Wish) => ({
  width: area.width - 2 * BORDER,
  height: area.height - bar - BORDER,
});

const frameOf = ({ window, scale }: GardenSize, { bar }: Wish) => ({
  width: window.width * scale + 2 * BORDER,
  height: window.height * scale + bar + BORDER,
});

/** It keeps its scale for as long as it can, and narrows instead. */
function followingWindow(wish: Wish, area: Size, leastScale: number): GardenSize | null {
  const room = roomIn(area, wish);
  const fitting = evenScale(Math.min(room.width / WINDOW.least, room.height / WINDOW.height));
  const scale = Math.min(zoomFor(wish.scale) / devicePixelRatio, fitting);
  if (scale <= 0 || scale < zoomFor(Math.min(leastScale, wish.scale)) / devicePixelRatio) return null;
  const width = Math.min(Math.floor(room.width / scale), WINDOW.width);
  return { view: 'follow', window: { width, height: WINDOW.height }, scale };
}

function wholeGarden(wish: Wish, area: Size): GardenSize {
  const room = roomIn(area, wish);
  const fitting = Math.max(
    Math.min(room.width / WHOLE_GARDEN.width, room.height / WHOLE_GARDEN.height),
    0.25,
  );
  const even = Math.min(zoomFor(wish.scale) / devicePixelRatio, evenScale(fitting));
  // When it is this small, size matters more than that all pixels are alike.
  return { view: 'whole', window: WHOLE_GARDEN, scale: even < 1 ? Math.min(fitting, wish.scale) : even };
}

function sheet(wish: Wish, area: Size): GardenSize {
  const room = roomIn(area, wish);
  const least = Math.max(CLEAR_SCALE, room.width / WHOLE_GARDEN.width);
  const across = Math.ceil(least * devicePixelRatio - 0.001) / devicePixelRatio;
  // A screen that is too low for that, as under a high zoom, must still show the title bar.
  const scale = Math.min(across, Math.max(room.height / WINDOW.height, 0.25));
  const most = { game: room.height / scale, panel: 0, garden: (SHEET_SHARE * room.height) / scale };
  const tallest = wish.sheet === 'game' ? WHOLE_GARDEN.height : SHEET_HEIGHT;
  const window = {
    width: clamp(Math.floor(room.width / scale), WINDOW.least, WHOLE_GARDEN.width),
    height: clamp(Math.floor(most[wish.sheet || 'garden']), WINDOW.height, tallest),
  };
  return { view: 'follow', window, scale };
}

/** Slides it off its side of the screen, until so many viewport pixels of it show. */
export function tucked(layout: DockLayout, shown: number, screen: Screen): DockLayout {
  const { box, corner } = layout;
  const x = corner.endsWith('right') ? rightOf(screen.box) - shown : screen.box.x;
  const slid = corner.endsWith('right') ? x - box.x : rightOf(box) - x - shown;
  return { ...layout, tuck: layout.tuck + slid / screen.unit, box: { ...box, x, width: shown } };
}

const otherSide = (corner: Corner) =>
  corner.replace(/left|right/, (side) => (side === 'left' ? 'right' : 'left')) as Corner;

/** `area` is the part of the screen that the dock may use. */
export function layOutDock(
  wish: Wish,
  area: Box,
  screen: Screen,
  room: Pick<PageMap, 'margin' | 'berth'>,
): DockLayout {
  const { unit } = screen;
  const atTop = wish.corner.startsWith('top');

  function boxOf({ width, height }: Size, corner: Corner, lift: number): Box {
    const x = corner.endsWith('right') ? rightOf(area) - width : area.x;
    const y = atTop ? area.y + lift : bottomOf(area) - height - lift;
    return {
      x: screen.box.x + x * unit,
      y: screen.box.y + y * unit,
      width: width * unit,
      height: height * unit,
    };
  }

  function place(garden: GardenSize | null, corner: Corner, forced = false): DockLayout | null {
    const size = WITH_HOME && garden ? frameOf(garden, wish) : { width: BUTTON, height: BUTTON };
    const reach = (area.height - size.height) * unit;
    const spot: Spot = {
      box: boxOf(size, corner, 0),
      onRight: corner.endsWith('right'),
      atTop,
      reach,
      gap: garden && wish.sheet ? 0 : GAP,
      kind: garden ? (wish.sheet ? 'sheet' : 'dock') : 'house',
      tuck: [TUCKED.least * unit, TUCKED.most * unit],
    };
    const berth = forced ? { lift: 0 } : room.berth(spot);
    if (!berth) return null;
    const lift = berth.lift / unit;
    const layout = { garden, corner, lift, tuck: 0, box: boxOf(size, corner, lift) };
    const shown = wish.hidden ? TUCKED.tab * unit : berth.shown;
    return shown ? tucked(layout, shown, screen) : layout;
  }

  const placeAnywhere = (garden: GardenSize | null) =>
    place(garden, wish.corner) ?? place(garden, otherSide(wish.corner)) ?? place(garden, wish.corner, true)!;

  function inMargin(widest: GardenSize, lift: number): GardenSize | null {
    const { width, height } = frameOf(widest, wish);
    const wanted = boxOf({ width: width + GAP, height }, wish.corner, lift);
    const free = room.margin(wanted, wish.corner.endsWith('right')) / unit - GAP;
    return followingWindow(wish, { width: free + 0.01, height: area.height }, CLEAR_SCALE);
  }

  if (!WITH_HOME || wish.shown === 'no') return placeAnywhere(null);
  if (wish.sheet && !(wish.whole && wish.sheet === 'garden'))
    return placeAnywhere(wish.shown === 'yes' ? sheet(wish, area) : null);
  const widest = followingWindow(wish, area, 0);
  if (wish.shown === 'yes') return placeAnywhere(widest && !wish.whole ? widest : wholeGarden(wish, area));

  const fitting = widest && inMargin(widest, 0);
  const placed = fitting && place(fitting, wish.corner);
  if (!placed || placed.lift === 0) return placed ?? placeAnywhere(null);
  // Further up, other things may reach into the margin.
  const lifted = inMargin(fitting, placed.lift);
  return (lifted && place(lifted, wish.corner)) ?? placeAnywhere(null);
}
