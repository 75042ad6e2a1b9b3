// Whether what the visitor has arrived at is an error page.

const ERROR_WORDS =
  /^\W*(error\W*)?(4[012]\d|50[0-4])\b|\([45]\d\d\)|^error\W*$|server error|not found|went wrong/im;

/** The browser's record of how this document was fetched. Older browsers lack the added fields. */
export const arrival = () =>
  performance.getEntriesByType('navigation')[0] as
    (PerformanceNavigationTiming & { activationStart?: number }) | undefined;

/** For a page that a script has drawn, which has no status. */
export const readsAsError = () =>
  ERROR_WORDS.test(`${document.title}\n${document.querySelector('h1')?.textContent}`);

/** By its status, or else by its words: Safari does not tell the status. */
export function isErrorPage(): boolean {
  const { name, responseStatus } = arrival() ?? {};
  const isFetched = name?.split('#')[0] === location.href.split('#')[0];
  return isFetched && responseStatus ? responseStatus >= 400 : readsAsError();
}
