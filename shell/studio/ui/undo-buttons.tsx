import { useStore } from '../model/store';
import { redo, undo, work } from '../model/work';
import { IconButton } from './icon';

export function UndoButtons() {
  const { past, future } = useStore(work);
  return (
    <span className="undo">
      <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={redo} />
    </span>
  );
}
