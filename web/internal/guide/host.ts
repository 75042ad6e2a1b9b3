// What guiding needs of the pet.
import type { Choices } from '../settings/choices';
import type { Label } from '../labels/labels';
import type { EngineHost } from '../engine/host';
import type { Send } from '../panel/host';
import type { Stage } from '../view/stage';

export interface GuideHost {
  readonly owner: EngineHost;
  readonly stage: Stage;
  readonly choices: Choices;
  /** For commands that change nothing that is seen or saved. */
  readonly ask: Send;
  readonly send: Send;
  readonly label: Label;
  choose(changes: Partial<Choices>): void;
}
