// What the visitor is told of someone that they point at or tap.
import type { Actor } from '../core/protocol';
import type { Engine } from '../engine/contract';

export function tipFor({ query, label }: Engine, { role, id }: Actor): string | undefined {
  const isIt = (each: { id: number }) => each.id === id;
  if (role === 'friend') return query('state', {}).friends.find(isIt)?.name;
  if (!WITH_HOME) return;
  const seedling = role === 'seedling' && query('details', {}).nursery.seedling;
  if (seedling) return label(seedling.ripe ? 'friends.ripe' : 'friends.growing');
  const bird = role === 'bird' && query('state', {}).birds.find(isIt);
  if (!bird) return;
  const stage = label(`stage.${bird.spring ? 'spring' : bird.stage}`);
  return label('bird.tip', { who: bird.name, stage, mood: label(`mood.${bird.mood}`) });
}
