// Cuts a sheet up, or a drawing out, as the studio would first offer to.
import { type Animation, cutOut, fileName, guessCuts, guessGrid, Refusal, type Sheet } from '../import';
import { drawingIn, withoutGround, withoutPaper } from '../import/ground';
import { isOpaque } from '../import/images/pixels';
import { standing } from '../import/pack';

/** A larger drawing is shrunk to this side, and shown 32 art pixels a side, as in the studio. */
const DRAWING = { side: 128, scale: 0.25 };

interface Guess {
  animations: Animation[];
  /** What the author is told. */
  lines: string[];
}

/** A picture that `isAlone` need not keep its size to match the others. */
export function guessSheet({ path, image: given }: Sheet, taken: string[], isAlone: boolean): Guess {
  const file = fileName(path);
  const image = withoutGround(given) ?? withoutPaper(given) ?? given;
  const sheet = { path, image };
  const grid = guessGrid(image);
  const cuts = guessCuts(sheet, grid, taken);
  const names = cuts.map(({ name }) => name).join(', ');
  const lines = [
    `Guessed: ${file} is ${grid.columns}×${grid.rows} frames of ${grid.width}×${grid.height}, for ${names}. The studio can cut it otherwise.`,
  ];
  if (isOpaque(image))
    lines.push(`warning: ${file} has no plain ground to take away, so the pet is a rectangle.`);
  if (!isAlone || grid.columns * grid.rows > 1 || isOpaque(image))
    return { animations: cuts.map((cut) => cutOut(sheet, grid, cut)), lines };
  const drawing = drawingIn(given, DRAWING.side);
  if (!drawing) throw new Refusal(path, 'there is nothing to see in it.');
  const scale = Math.max(drawing.width, drawing.height) === DRAWING.side ? DRAWING.scale : undefined;
  return {
    animations: [{ name: 'idle', label: 'idle', path, ...standing([drawing]), scale }],
    lines: [`Guessed: ${file} is one drawing. The studio can cut it out otherwise.`],
  };
}
