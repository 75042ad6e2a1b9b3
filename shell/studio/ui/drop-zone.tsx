// Takes files that are dropped or pasted anywhere on the page.
import { useEffect, useState } from 'react';
import { placeInGarden } from '../home/garden';
import { handedIn } from '../import/gather';
import { importFiles } from '../import/import';
import { desk } from '../model/work';

function onPaste({ clipboardData, target }: ClipboardEvent): void {
  const files = [...(clipboardData?.files ?? [])];
  const text = clipboardData?.getData('text/plain') ?? '';
  const isTyping = target instanceof Element && target.closest('input, textarea');
  const isPet = files.length === 0 && !isTyping && /^\s*[<{`]/.test(text);
  importFiles(isPet ? [new File([text], 'the pasted text')] : files);
}

export function DropZone() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void) =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && act(event), listening);
    const welcome = (event: DragEvent) => {
      event.preventDefault();
      setOver(true);
    };
    on('dragenter', welcome);
    on('dragover', welcome);
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
    on('drop', (event) => {
      event.preventDefault();
      setOver(false);
      if (event.dataTransfer)
        importFiles(handedIn(event.dataTransfer), {
          at: placeInGarden({ x: event.clientX, y: event.clientY }),
        });
    });
    addEventListener('paste', onPaste, listening);
    return () => listening.abort();
  }, []);
  // It covers the live pet's frame too, which would otherwise open the file as a page.
  if (isOver && desk.value === 'home') return <div className="drop-zone clear" />;
  return isOver ? (
    <div className="drop-zone">
      <p>
        <strong>Drop it here</strong>
        Sprite sheets, frames, GIFs, a pet file, or a pet from Shimeji, eSheep, vscode-pets, oneko or petdex
      </p>
    </div>
  ) : null;
}
