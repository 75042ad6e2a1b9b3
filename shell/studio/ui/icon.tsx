// Seven-by-seven pixel icons, row by row. The catalogue has those of the nodes.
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
  const { icon, label, ...rest } = props;
  return (
    <button type="button" className="square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
