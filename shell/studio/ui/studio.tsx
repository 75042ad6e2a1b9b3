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

export function Studio() {
  const isHome = useStore(desk) === 'home';
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <ReactFlowProvider>
      <Toolbar />
      <main>
        {isHome ? <SceneryList /> : <Palette />}
        {isHome ? <Garden /> : <Canvas />}
        <Inspector />
        {isHome ? <GiftList /> : <SpriteList />}
        <LivePet />
      </main>
      <ImportDialogs />
      <DropZone />
    </ReactFlowProvider>
  );
}
