// A paused pet does nothing, so the panel asks nothing of it and spends nothing on it.
import type { Kit } from '../kit';

export const unlessPaused = ({ engine, refuse }: Kit, action: () => unknown) =>
  engine.choices.paused ? refuse('paused') : action();
