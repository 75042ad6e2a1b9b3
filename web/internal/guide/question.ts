// A bubble of the pet's, with buttons if it asks something. It leaves the pet to what it is doing.
import type { BubbleAction } from '../../public/guide';
import { warn } from '../base/advice';
import type { Engine } from '../engine/contract';
import type { Stage } from '../view/stage';

function withSafeLink(action: BubbleAction): BubbleAction {
  if (!action.href) return action;
  const { protocol } = Object.assign(document.createElement('a'), { href: action.href });
  if (['http:', 'https:', 'mailto:', location.protocol].includes(protocol)) return action;
  warn(`"${action.href}" is no link. It may be http, https, mailto or relative.`);
  return { ...action, href: undefined };
}

/** Resolves to the id of the button that was chosen. `life` is in milliseconds. */
export function showQuestion(
  { label, send }: Engine,
  stage: Stage,
  text: string,
  actions: readonly BubbleAction[],
  life?: number,
  chosen?: (event: Event) => void,
) {
  return new Promise<string | null>((resolve) => {
    const asks = actions.length > 0;
    const buttons = {
      actions: actions.map(withSafeLink),
      name: label('bubble.name'),
      close: label('bubble.close'),
      choose(id: string | null, event: Event) {
        chosen?.(event);
        resolve(id);
        stage.notices.say('pet', '');
      },
    };
    // Nobody could answer a hidden pet.
    stage.notices.say('pet', asks && !stage.showing ? '' : text, life, asks ? buttons : undefined, () =>
      resolve(null),
    );
    stage.notices.announce([text, ...actions.map(({ label }) => label)].join('\n'));
    if (text.trim()) send('talk', {});
  });
}
