// The whole page, and the keys that work all over it.
import { ReactFlowProvider } from '@xyflow/react';
import { useEffect } from 'react';
import { Canvas } from '../canvas/canvas';
import { Palette } from '../canvas/palette';
import { Inspector } from '../inspector/inspector';
import { duplicateSelected } from '../canvas/commands';
import { Garden } from '../home/garden';
import { GiftList, SceneryList } from '../home/lists';
import { useStore } from '../model/store';
import { desk, redo, undo } from '../model/work';
import { Easel, Finish } from '../pad/easel';
import { DropZone } from './drop-zone';
import { ImportDialogs } from './import-dialogs';
import { LivePet } from './live-pet';
import { SpriteList } from './sprite-list';
import { Toolbar } from './toolbar';

function onKeyDown(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]')) return;
  const commands: Record<string, () => void> = {
    z: event.shiftKey ? redo : undo,
    y: redo,
    d: duplicateSelected,
  };
  const command = commands[event.key.toLowerCase()];
  if (!command) return;
  event.preventDefault();
  command();
}

const PARTS = {
  picture: (
    <>
      <Easel />
      <Finish />
    </>
  ),
  graph: (
    <>
      <Palette />
      <Canvas />
      <Inspector />
      <SpriteList />
    </>
  ),
  home: (
    <>
      <SceneryList />
      <Garden />
      <Inspector />
      <GiftList />
    </>
  ),
};

export function Studio() {
  const onDesk = useStore(desk);
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <ReactFlowProvider>
      <Toolbar />
      <main className={`on-${onDesk}`}>
        {PARTS[onDesk]}
        <LivePet />
      </main>
      <ImportDialogs />
      <DropZone />
    </ReactFlowProvider>
  );
}
