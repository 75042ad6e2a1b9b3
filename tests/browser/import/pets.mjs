// Small pets in other programs' formats.
import { frame, sheet } from '../studio/art.mjs';

const MAGENTA = [255, 0, 255, 255];

const ends = (name, [x = 0, y = 0, interval = 100, offsety = 0, opacity = 1] = []) =>
  `<${name}><x>${x}</x><y>${y}</y><interval>${interval}</interval><offsety>${offsety}</offsety><opacity>${opacity}</opacity></${name}>`;

const nexts = (list = []) =>
  list
    .map(([id, weight = 100, only = 'none']) => `<next probability="${weight}" only="${only}">${id}</next>`)
    .join('');

/** `start` and `end` are [x, y, interval, offsety, opacity]; each next is [id, probability, only]. */
export const act = (
  id,
  name,
  { start, end = start, frames, repeat = 0, from = 0, flips, next, border, gravity },
) => `
  <animation id="${id}"><name>${name}</name>${ends('start', start)}${ends('end', end)}
    <sequence repeat="${repeat}" repeatfrom="${from}">${frames.map((tile) => `<frame>${tile}</frame>`).join('')}
      ${nexts(next)}${flips ? '<action>flip</action>' : ''}</sequence>
    ${border ? `<border>${nexts(border)}</border>` : ''}${gravity ? `<gravity>${nexts(gravity)}</gravity>` : ''}
  </animation>`;

export const ACTS = [
  act(1, 'walk', {
    start: [-4, 0, 200],
    frames: [1, 2],
    repeat: '5+random/20',
    next: [
      [1, 60],
      [5, 20],
      [6, 20, 'window'],
    ],
    border: [
      [2, 75],
      [7, 25, 'vertical'],
    ],
    gravity: [[3]],
  }),
  act(2, 'turn', { frames: [3], flips: true, next: [[1]] }),
  act(3, 'fall', { start: [0, 2, 100], end: [0, 8, 50], frames: [4], repeat: 2, next: [[3]], border: [[5]] }),
  act(4, 'drag', { frames: [5, 6], next: [[1]] }),
  act(5, 'nap', { start: [0, 0, 300, 2], frames: [0, 6, 7], repeat: 3, from: 1, next: [[1]] }),
  act(6, 'vanish', { start: [0, 0, 100, 0, 1], end: [0, 0, 100, 0, 0], frames: [0], repeat: 9 }),
  act(7, 'scale', {
    start: [0, -3, 100],
    frames: [2, 3],
    repeat: 500,
    next: [[7]],
    border: [[3, 100, 'horizontal']],
  }),
  act(8, 'lamb', { frames: [7] }),
];

const TILES = sheet(
  [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
  ],
  { cell: [20, 20], ground: MAGENTA },
);

export const sheep = ({
  acts = ACTS,
  picture = TILES,
  tiles = [4, 2],
} = {}) => `<?xml version="1.0" encoding="utf-8"?>
<animations xmlns="https://esheep.petrucci.ch/">
  <header><petname>Blöb</petname></header>
  <image><tilesx>${tiles[0]}</tilesx><tilesy>${tiles[1]}</tilesy><png><![CDATA[${picture.toString('base64')}]]></png><transparency>Magenta</transparency></image>
  <spawns><spawn id="1" probability="100"><x>screenW+10</x><y>areaH-imageH</y><next>1</next></spawn></spawns>
  <animations>${acts.join('')}</animations>
  <childs><child animationid="5"><x>imageX</x><y>imageY</y><next>8</next></child></childs>
  <sounds><sound animationid="2"><probability>50</probability><base64>AAAA</base64></sound></sounds>
</animations>`;

const pose = (image, ticks, velocity = '0,0', anchor = '16,32') =>
  `<Pose Image="/p${image}.png" ImageAnchor="${anchor}" Velocity="${velocity}" Duration="${ticks}"/>`;

const HERE = 'mascot.environment';

const ACTIONS = `<?xml version="1.0" encoding="UTF-8"?>
<Mascot xmlns="http://www.group-finity.com/Mascot"><ActionList>
  <Action Name="Look" Type="Embedded" Class="com.group_finity.mascot.action.Look"/>
  <Action Name="Stand" Type="Stay" BorderType="Floor"><Animation>${pose(1, 250)}</Animation></Action>
  <Action Name="Walk" Type="Move" BorderType="Floor"><Animation>${pose(1, 5, '-2,0')}${pose(2, 10, '-4,0')}</Animation></Action>
  <Action Name="Scale" Type="Move" BorderType="Wall"><Animation>${pose(3, 4, '0,-8')}</Animation></Action>
  <Action Name="Cling" Type="Stay" BorderType="Ceiling"><Animation>${pose(4, 4, '0,0', '16,12')}</Animation></Action>
  <Action Name="Falling" Type="Embedded" Class="com.group_finity.mascot.action.Fall" Gravity="2"><Animation>${pose(5, 9)}</Animation></Action>
  <Action Name="Bud" Type="Embedded" Class="com.group_finity.mascot.action.Breed"><Animation>${pose(6, 9)}</Animation></Action>
  <Action Name="Fall" Type="Sequence"><ActionReference Name="Falling"/></Action>
  <Action Name="Wait" Type="Sequence">
    <ActionReference Name="Look" LookRight="true"/><ActionReference Name="Stand" Duration="\${25+Math.random()*50}"/>
  </Action>
  <Action Name="Up" Type="Sequence">
    <ActionReference Name="Walk" TargetX="#{${HERE}.workArea.left}"/>
    <ActionReference Name="Scale" TargetY="#{${HERE}.workArea.top+64}"/>
    <ActionReference Name="Cling" Duration="50"/>
  </Action>
</ActionList></Mascot>`;

const BEHAVIOURS = `<?xml version="1.0" encoding="UTF-8"?>
<Mascot xmlns="http://www.group-finity.com/Mascot"><BehaviorList>
  <Behavior Name="Fall" Frequency="0"/>
  <Condition Condition="#{${HERE}.floor.isOn(mascot.anchor)}">
    <Behavior Name="Wait" Frequency="30">
      <NextBehaviorList Add="false"><BehaviorReference Name="Up" Frequency="1"/></NextBehaviorList>
    </Behavior>
    <Behavior Name="Up" Frequency="10" Condition="#{${HERE}.workArea.bottomBorder.isOn(mascot.anchor)}"/>
    <Behavior Name="Bud" Frequency="50" Condition="#{mascot.totalCount &lt; 50}"/>
  </Condition>
</BehaviorList></Mascot>`;

export const shimeji = () => ({
  'ee/conf/actions.xml': ACTIONS,
  'ee/conf/behaviors.xml': BEHAVIOURS,
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((number) => [
      `ee/img/Blob/p${number}.png`,
      frame(number, { cell: [32, 32], scale: 2 }),
    ]),
  ),
});

/** This many animations over one sheet, each with eight links. */
export const largeSheep = (count, picture, tiles) =>
  sheep({
    picture,
    tiles,
    acts: Array.from({ length: count }, (_, index) => {
      const to = (step, ...rest) => [((index + step) % count) + 1, ...rest];
      return act(index + 1, `act ${index}`, {
        start: [-2, 0, 100],
        end: [-2 - (index % 3), 0, 100],
        frames: Array.from({ length: 10 }, (_, at) => (3 * index + at) % (tiles[0] * tiles[1])),
        repeat: index % 2 ? 'random/20' : 2,
        from: index % 4,
        next: [to(1, 50), to(7, 20, 'taskbar'), to(11, 20, 'window'), to(13, 10)],
        border: [to(2, 50), to(3, 10, 'vertical'), to(5, 10, 'window')],
        gravity: [to(17)],
      });
    }),
  });
