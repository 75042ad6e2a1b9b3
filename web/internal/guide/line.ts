// A bubble in which the pet says something for the site, with buttons if it asks. It leaves the pet to what it is doing.
import type { BubbleAction } from '../../public/guide';
import { warn } from '../base/advice';
import type { Engine } from '../engine/contract';
import type { Extras } from '../view/notices';
import type { Stage } from '../view/stage';

function withSafeLink(action: BubbleAction): BubbleAction {
  if (!action.href) return action;
  const { protocol } = Object.assign(document.createElement('a'), { href: action.href });
  if (['http:', 'https:', 'mailto:', location.protocol].includes(protocol)) return action;
  warn(`"${action.href}" is no link. It may be http, https, mailto or relative.`);
  return { ...action, href: undefined };
}

interface Options extends Pick<Extras, 'anchor' | 'gone'> {
  actions?: readonly BubbleAction[];
  /** Milliseconds. */
  life?: number;
  chosen?: (event: Event) => void;
}

/** Resolves when it goes, to the id of the button that was chosen. */
export function showLine(
  { label, send }: Engine,
  stage: Stage,
  text: string,
  { actions = [], life, chosen, anchor, gone }: Options,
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
    stage.notices.say('pet', asks && !stage.showing ? '' : text, life, {
      buttons: asks ? buttons : undefined,
      anchor,
      gone: () => (gone?.(), resolve(null)),
    });
    stage.notices.announce([text, ...actions.map(({ label }) => label)].join('\n'));
    if (text.trim()) send('talk', {});
  });
}
