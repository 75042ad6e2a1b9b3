// Whether a form was accepted. `submit` only says that the visitor tried, so the answer is read from what the page,
// or the next one, does afterwards.
import { listen, OVERHEAR } from '../base/dom';
import { arrival, isErrorPage, readsAsError } from './error-page';
import { LONGEST_WAIT, TOURS_CLICK } from './reaction';

// Milliseconds.
/** A script can empty a field or change the route with no event. */
const LOOK_EVERY = 150;
/** What follows a submit, a click or a key within this time is its doing. */
const CAUSED_WITHIN = 1000;

const CONTROL =
  'a,button,summary,[type=submit],[type=button],[type=image],[type=reset],[role=button],[role=tab]';

/** What the page that follows needs to know of a form. */
export interface SentForm {
  /** The names of its fields, by which it is known if it is shown again. */
  fields: string;
  /** A script took it over. */
  scripted: boolean;
  posted: boolean;
  /** A navigation that begins after this moment is not its answer. */
  by: number;
}

const elementsOf = (event: Event) => event.composedPath().filter((at) => at instanceof Element);
const controlOf = (event: Event) => elementsOf(event).find((at) => at.matches(CONTROL));

/** The layer may lie in one of the page's dialogs, but what happens in it is not the page's. */
export const isInLayer = (event: Event) => elementsOf(event).some((at) => at.matches('garden-pet-layer'));

const fieldsOf = (form: Element) => [
  ...form.querySelectorAll<HTMLInputElement>('input:not([type=hidden]),textarea,select'),
];
const namesOf = (form: Element) =>
  fieldsOf(form)
    .map(({ name, type }) => name || type)
    .join();
const hasText = (form: Element) =>
  fieldsOf(form).some(
    ({ type, value }) => value && /text|email|search|url|tel|password|number|file/.test(type),
  );

/** A form with `display: contents` has no box of its own. */
const isShown = (element: Element) =>
  [element, ...element.children].some(
    (at) => at.getClientRects().length > 0 && getComputedStyle(at).visibility === 'visible',
  );

const formsLike = (fields: string) =>
  [...document.forms].filter((form) => namesOf(form) === fields && isShown(form));

/** Angular's classes and Tailwind's variants are there whether or not anything was refused. */
const isErrorClass = (name: string) => /error|invalid|alert-danger/i.test(name) && !/^ng-|:/.test(name);

/** One of its fields is marked, or a message is up near it. */
const isMarkedInvalid = (form: Element) =>
  fieldsOf(form).some(
    (field) => field.matches('[aria-invalid=true]') || (field.value && field.matches(':invalid')),
  ) ||
  [...form.closest('main,dialog,aside,footer,html')!.querySelectorAll<HTMLElement>('[class]')].some(
    (mark) =>
      [...mark.classList].some(isErrorClass) &&
      (mark.closest('form') ?? form) === form &&
      !mark.contains(form) &&
      isShown(mark) &&
      (mark.matches('input,textarea,select') || mark.innerText?.trim().length > 1),
  );

const routeOf = (address: string) => address.replace(/#(?![/!]).*/, '');

const settingOf = ({ target, submitter }: SubmitEvent, name: string) =>
  (submitter?.getAttribute(`form${name}`) ?? (target as Element).getAttribute(name) ?? '').toLowerCase();

const saysNo = ({ value, textContent }: HTMLButtonElement) =>
  [value, textContent].some((word) => /^\s*(cancel|close|dismiss|no|×)\s*$/i.test(word));

/** A dialog's Cancel submits its form too. */
function backsOut(event: SubmitEvent): boolean {
  const button = event.submitter as HTMLButtonElement | null;
  if (!button || settingOf(event, 'method') !== 'dialog') return !!button && /^cancel$/i.test(button.value);
  const form = event.target as HTMLFormElement;
  const others = [...form.querySelectorAll('button')];
  return (
    saysNo(button) ||
    button.formNoValidate ||
    (form.getAttribute('method')?.toLowerCase() !== 'dialog' && others.length > 1) ||
    (!button.value && others.some((other) => other.value && !saysNo(other)))
  );
}

/**
 * Follows one submit, and calls `accept` if this page shows its success. Returns what tells the next page of it,
 * which gives nothing once the matter is settled.
 */
export function followSubmit(
  event: SubmitEvent,
  removed: AbortSignal,
  accept: () => void,
): () => SentForm | undefined {
  const form = event.target as HTMLFormElement;
  const [fields, hadText, address, entries] = [namesOf(form), hasText(form), location.href, history.length];
  const wasErrorPage = readsAsError();
  const life = new AbortController();
  const { signal } = life;
  const end = () => life.abort();
  const isScripted = () =>
    event.defaultPrevented ||
    !event.isTrusted ||
    settingOf(event, 'method') === 'dialog' ||
    !/^(_self)?$/.test(settingOf(event, 'target'));
  let sentAt = 0;
  let touchedAt = 0;
  let wasReset = false;

  function settle(accepted: boolean): void {
    end();
    if (accepted) accept();
  }

  function look(): void {
    if (signal.aborted) return;
    // The page's own listeners may have held the event up, as `confirm` does.
    sentAt ||= Date.now();
    const scripted = isScripted();
    // A page that draws itself again puts another form in its place.
    const shown = form.isConnected ? [form].find(isShown) : formsLike(fields)[0];
    const isEmptied = wasReset || (shown && (hadText || shown !== form) && !hasText(shown));
    // A page may keep its anchor in step with the scroll, which is no new route.
    const isRerouted = routeOf(location.href) !== routeOf(address) || history.length !== entries;
    const isGone = (isRerouted && location.href !== address) || (scripted && !shown);
    if (form.closest('[aria-busy=true]') || !(isGone || (scripted && isEmptied))) return;
    const visitorLeft = isGone && Date.now() - touchedAt < CAUSED_WITHIN;
    settle(!visitorLeft && (wasErrorPage || !readsAsError()) && !(shown && isMarkedInvalid(shown)));
  }

  function keepLooking(): void {
    look();
    const age = Date.now() - sentAt;
    // One that navigates waits for its page with no timer, however long the upload takes.
    if (signal.aborted || (!isScripted() && age > CAUSED_WITHIN)) return;
    if (age > LONGEST_WAIT) end();
    else setTimeout(keepLooking, LOOK_EVERY);
  }

  /** A form also goes away when its visitor gives up on it. */
  function touch(action: Event): void {
    if (!(action.isTrusted || TOURS_CLICK in action) || isInLayer(action)) return;
    if (action.type === 'keydown' && (action as KeyboardEvent).key !== 'Escape') return;
    look();
    const control = (action.type === 'click' ? controlOf(action) : undefined) as
      HTMLButtonElement | undefined;
    if (control?.form === form && control.type === 'submit') return;
    touchedAt = Date.now();
    if (isScripted() ? control || action.type === 'input' : control?.matches('a')) end();
  }

  if (backsOut(event)) end();
  listen(removed, 'abort', signal, end);
  listen(form, 'reset', signal, () => (wasReset = true));
  for (const type of ['click', 'keydown', 'input'] as const) listen(window, type, signal, touch, OVERHEAR);
  for (const type of ['submit', 'pageshow'] as const)
    listen(
      window,
      type,
      signal,
      (next) => (type === 'submit' || (next as PageTransitionEvent).persisted) && end(),
      OVERHEAR,
    );
  listen(window, 'popstate', signal, () => {
    // The form's action is an anchor of this page; or else, with no new entry, the visitor has gone back.
    if (!isScripted()) settle(!sentAt || Date.now() - sentAt < CAUSED_WITHIN);
    else if (history.length === entries) end();
  });
  if (!signal.aborted) setTimeout(keepLooking);
  return () => {
    const [scripted, now] = [isScripted(), Date.now()];
    const by = scripted ? now : Math.min(now, (sentAt || now) + CAUSED_WITHIN);
    return signal.aborted
      ? undefined
      : { fields, scripted, posted: settingOf(event, 'method') === 'post', by };
  };
}

/**
 * Whether this page answers that form, and accepts it. The page that follows is asked for before the last one goes,
 * which no later page is; and one whose address was typed has no referrer.
 */
export function acceptsForm({ fields, scripted, posted, by }: SentForm): boolean {
  const { type, activationStart = 0, responseStatus, redirectCount } = arrival() ?? {};
  // Where the status is not told, a form that comes straight back with its text was most likely refused.
  const isRefused = (form: Element) =>
    isMarkedInvalid(form) || (!responseStatus && posted && !redirectCount && hasText(form));
  return (
    type === 'navigate' &&
    Date.now() - performance.now() + activationStart <= by &&
    (!scripted || !!document.referrer) &&
    !isErrorPage() &&
    !formsLike(fields).some(isRefused)
  );
}

/** Returns what tells whether an `invalid` event is the first answer to an attempt to submit, and no live check. */
export function watchAttempts(signal: AbortSignal): (invalid: Event) => boolean {
  let isAttempt = false;
  let answer: Event | undefined;
  for (const type of ['pointerdown', 'keydown', 'input', 'click', 'submit'] as const) {
    const note = (event: Event) => {
      const isEnter = (event as KeyboardEvent).key === 'Enter';
      isAttempt = type === 'submit' || isEnter || (type === 'click' && !!controlOf(event));
      answer = undefined;
    };
    listen(window, type, signal, note, OVERHEAR);
  }
  return (invalid) => isAttempt && (answer ??= invalid) === invalid;
}
