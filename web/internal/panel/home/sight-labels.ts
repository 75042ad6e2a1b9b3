// The text about rare sights. In English each is named by its id.
import { RARE_SIGHT_IDS, type RareSightId } from '../../../generated/catalogue';

const nameOf = (id: string) =>
  (id.endsWith('s') ? id : (/^[aeiou]/.test(id) ? 'an-' : 'a-') + id)
    .replaceAll('-', ' ')
    .replace(/./, (first) => first.toUpperCase());

export const sightLabels = () => ({
  'news.sight': 'A rare sight!',
  'sights.count': 'Rare sights: {count} of {total}',
  'sights.when': 'Some come only at night, in the rain or in one season.',
  ...(Object.fromEntries(RARE_SIGHT_IDS.map((id) => [`sight.${id}`, nameOf(id)])) as Record<
    `sight.${RareSightId}`,
    string
  >),
});
