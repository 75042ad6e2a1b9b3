// Small helpers for making DOM under a strict content security policy: no markup strings, no style attributes.

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const sheets = new Map<string, CSSStyleSheet>();

/** Each text is parsed once for all pets. */
export function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

export function adopt(root: ShadowRoot, css: string): void {
  const sheet = sheetOf(css);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** A canvas loses its picture when the browser's GPU process restarts. */
export function whenWiped(canvas: HTMLCanvasElement, repaint: () => void): void {
  canvas.addEventListener('contextrestored', repaint);
}

export function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const canvas = make('canvas', { 'aria-hidden': 'true' });
  canvas.width = pixels.width;
  canvas.height = pixels.height;
  const paint = () => canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  paint();
  whenWiped(canvas, paint);
  return canvas;
}

/** Null if it holds art that the page may show but not read. */
export function readPixels(canvas: HTMLCanvasElement): ImageData | null {
  try {
    return canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  } catch {
    return null;
  }
}

type Events = WindowEventMap & DocumentEventMap;

/** Listens until the signal aborts. */
export function listen<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  signal: AbortSignal,
  listener: (event: Events[Type]) => void,
  options?: AddEventListenerOptions,
): void {
  target.addEventListener(type, listener as EventListener, { signal, ...options });
}

/** Options for seeing an event before the page can stop it, without getting in its way. */
export const OVERHEAR = { capture: true, passive: true };

/** A page that smooths scrolling by script would take the wheel and the finger away from this element. */
export function keepScrolling(element: Element, signal: AbortSignal): void {
  for (const type of ['wheel', 'touchstart', 'touchmove', 'touchend'] as const)
    listen(element, type, signal, (event) => event.stopPropagation(), { passive: true });
}

/** Disconnects the observer when the signal aborts. */
export function until<Observer extends { disconnect(): void }>(
  signal: AbortSignal,
  observer: Observer,
): Observer {
  signal.addEventListener('abort', () => observer.disconnect());
  return observer;
}

/** Leaves the element alone if nothing changes, since any write costs a layout. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Names a button that has only a sign on it. */
export function nameButton(button: HTMLElement, name: string): void {
  button.ariaLabel = button.title = name;
}

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
