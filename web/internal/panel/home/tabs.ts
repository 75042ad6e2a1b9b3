// The attribute `tabs`.
import { unknownName, warn } from '../../base/advice';
import { spelled, splitList } from '../../base/keywords';

/** Gives whether the site offers a page. A list with no known name in it counts as none. */
export function listedTabs(attribute: string, pages: string[]): (page: string) => boolean {
  const listed = splitList(attribute).flatMap((item) => {
    const page = spelled(item, pages);
    if (!page) warn(`In tabs, ${unknownName(item, 'page', pages)} It may list ${pages.join(', ')}.`);
    return page ?? [];
  });
  return (page) => listed.length === 0 || listed.includes(page);
}
