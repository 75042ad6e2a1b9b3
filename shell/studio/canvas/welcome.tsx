// What an empty canvas offers: first to a blank studio, and then to a pet that has art but no graph.
import builtIn from '../../../assets/pets/built-in.json';
import { wardrobeOf } from '../check/clips';
import { EXAMPLES, openExample } from '../import/examples';
import { withPositions } from '../model/layout';
import { hasArt, newNode } from '../model/pet';
import { edit, openings, usePet } from '../model/work';
import { FileButton } from '../ui/file-button';
import { Icon } from '../ui/icon';
import { SpriteView } from '../ui/sprite-view';
import { add } from './commands';
import { canvasBox, usePlaceAt } from './view';

function adoptBuiltInGraph(): void {
  edit((pet) => withPositions({ ...pet, nodes: builtIn.nodes.map(newNode) }));
  openings.set(openings.value + 1);
}

export function Welcome() {
  const pet = usePet();
  const placeAt = usePlaceAt();
  const wardrobe = wardrobeOf(pet);

  function begin() {
    const { x, y, height } = canvasBox();
    add('start', { at: placeAt({ x: x + 120, y: y + height / 2 }) });
  }

  const choices = (
    <>
      <button type="button" onClick={begin}>
        <Icon name="start" />
        Start a graph from scratch
      </button>
      <button type="button" onClick={() => adoptBuiltInGraph()}>
        Change the built-in graph
      </button>
    </>
  );
  if (hasArt(pet)) {
    return (
      <div className="welcome">
        <SpriteView load={wardrobe.get('idle') ?? [...wardrobe.values()][0]} size={96} />
        <h2>It’s alive!</h2>
        <p>
          Your pet already strolls, jumps and dozes as the built-in one does, so you can export it now. Or
          give it habits of its own, as a graph.
        </p>
        <div className="choices">{choices}</div>
      </div>
    );
  }
  return (
    <div className="welcome">
      <h2>Make a pet for your site</h2>
      <p>
        Drop a sprite sheet, GIFs or a Shimeji zip here, and it comes to life. Then wire up what it does.
        There is no code, and your files stay in this browser.
      </p>
      <div className="choices">
        <FileButton className="primary">
          <Icon name="picture" />
          Choose your pictures…
        </FileButton>
        {choices}
      </div>
      <h3>Or take an example apart</h3>
      <ul>
        {EXAMPLES.map(([file, title, line, clip]) => (
          <li key={title}>
            <button type="button" className="tile" onClick={() => openExample(file)}>
              <SpriteView load={clip} size={72} />
              <b>{title}</b>
              <small>{line}</small>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
