// The garden's own palette, the other colours that the drawing has, and any colour at all.
import { useMemo } from 'react';
import palette from '../../../assets/palette.txt';
import type { Pixels } from '../../../web/import/images/pixels';
import { colourOf, coloursIn, hexOf } from './strokes';

const PALETTE = new Map(
  [...palette.matchAll(/^\w (\w{6}) (\w+)/gm)].map(([, hex = '', name = '']) => [colourOf(hex), name]),
);

export const [INK = 0] = PALETTE.keys();

const MOST_OWN = 8;

export function Colours(props: { image: Pixels; colour: number; onChange: (colour: number) => void }) {
  const { image, colour, onChange } = props;
  const own = useMemo(
    () =>
      coloursIn(image)
        .filter((used) => !PALETTE.has(used))
        .slice(0, MOST_OWN)
        .sort(),
    [image],
  );
  return (
    <div className="colours" role="group" aria-label="Colours">
      {[...PALETTE.keys(), ...own].map((each) => {
        const name = PALETTE.get(each) ?? hexOf(each);
        return (
          <button
            key={each}
            type="button"
            style={{ background: hexOf(each) }}
            title={name}
            aria-label={name}
            aria-pressed={each === colour}
            onClick={() => onChange(each)}
          />
        );
      })}
      <label>
        <input
          type="color"
          value={hexOf(colour)}
          onChange={({ target }) => onChange(colourOf(target.value))}
        />
        Own colour
      </label>
    </div>
  );
}
