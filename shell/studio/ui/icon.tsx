// Seven-by-seven pixel icons, row by row. The catalogue has those of the nodes.
import type { MouseEvent } from 'react';
import { NODE_TYPE_ROWS } from '../../../web/generated/catalogue';
import { isNodeType, type NodeType } from '../model/kinds';

const ICONS = {
  undo: '..#.... .##.... ######. .##...# ..#...# ......# ...###.',
  redo: '....#.. ....##. .###### #...##. #...#.. #...... .###...',
  close: '##...## ###.### .#####. ..###.. .#####. ###.### ##...##',
  plus: '....... ...#... ...#... .#####. ...#... ...#... .......',
  minus: '....... ....... ....... .#####. ....... ....... .......',
  fit: '##...## #.....# ....... ...#... ....... #.....# ##...##',
  alert: '..###.. ..###.. ..###.. ..###.. ....... ..###.. ..###..',
  tick: '....... ......# .....## #...##. ##.##.. .###... ..#....',
  picture: '####### #.....# #...#.# #.#...# ####.## ####### #######',
  download: '...#... ...#... .#####. ..###.. ...#... #.....# #######',
  pencil: '.....#. ....### ...###. ..###.. .###... #.#.... ##.....',
  eraser: '....#.. ...###. ..##### .#.###. #...#.. .#.#... ..#####',
  fill: '..#.... .#.#... #...#.. ######. .###..# ..#..## .....##',
  picker: '.....## ...#### ...###. ..#.##. .#.#... #.#.... ##.....',
  mirror: '...#... #.....# ##.#.## ##...## ##.#.## #.....# ...#...',
};

export type IconName = keyof typeof ICONS | NodeType;

const pathOf = (name: IconName) =>
  (isNodeType(name) ? NODE_TYPE_ROWS[name].icon : ICONS[name])
    .split(' ')
    .flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
    )
    .join('');

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 7 7" aria-hidden="true">
      <path d={pathOf(name)} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}) {
  const { icon, label, onClick, ...rest } = props;
  // Once a cross has removed its row, the next row takes over that very button.
  const press = ({ detail }: MouseEvent) => (icon === 'close' && detail > 1) || onClick();
  return (
    <button type="button" className="square" aria-label={label} title={label} onClick={press} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
