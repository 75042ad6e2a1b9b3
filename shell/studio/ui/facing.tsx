// Shows the pet walking to the right, so that art which faces the wrong way is seen to go backwards.
import type { ReactNode } from 'react';

/** The one that best shows which way a pet faces. */
export const walkerOf = <Sprite extends { name: string }>(sprites: readonly Sprite[]): Sprite | undefined =>
  ['walk', 'run', 'idle'].flatMap((role) => sprites.filter(({ name }) => name === role))[0] ?? sprites[0];

export function Facing({ onTurn, children }: { onTurn: () => void; children: ReactNode }) {
  return (
    <div className="facing">
      <div className="track" role="img" aria-label="The pet, walking to the right">
        <div>{children}</div>
      </div>
      <button type="button" onClick={onTurn}>
        Backwards? Turn it
      </button>
    </div>
  );
}
