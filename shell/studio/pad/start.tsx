// The ways to a first picture: blank paper, a file, or a built-in character.
import { useMemo } from 'react';
import { LOOK_IDS } from '../../../web/generated/catalogue';
import { core } from '../check/core';
import { edit } from '../model/work';
import { FileButton } from '../ui/file-button';
import { Icon } from '../ui/icon';
import { blankDrawing, type Drawing, onPaper, withDrawing } from './drawing';
import { PixelsView } from './paper';

function begin(drawing: Drawing): void {
  // Without a scale, the pet would change its size as the drawing grew.
  edit((pet) => withDrawing(pet, 'idle', drawing, { scale: 1 }));
  scrollTo(0, 0);
}

export function Start() {
  const characters = useMemo(
    () =>
      LOOK_IDS.flatMap((look) => {
        const image = core().sprite('idle', look);
        return image ? { look, drawing: onPaper([image]) } : [];
      }),
    [],
  );
  return (
    <div className="start">
      <h2>Make a pet for your site</h2>
      <p>One picture is enough. It walks, sleeps and plays by itself, and your files stay in this browser.</p>
      <div className="choices">
        <button type="button" className="primary" onClick={() => begin(blankDrawing())}>
          <Icon name="pencil" />
          Draw one
        </button>
        <FileButton className="primary">
          <Icon name="picture" />
          Use a picture…
        </FileButton>
      </div>
      <p className="help">
        A photo of a drawing on paper will do. So will a sprite sheet, GIFs or a Shimeji zip.
      </p>
      <h3>Or choose one, and make it yours</h3>
      <ul>
        {characters.map(({ look, drawing }) => (
          <li key={look}>
            <button type="button" className="tile" onClick={() => begin(drawing)}>
              {drawing.frames[0] && <PixelsView image={drawing.frames[0]} />}
              {look}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
