// The behaviour of a set that has only images. Each number of shime1.png to shime46.png is a known pose.
import type { Tag } from '../../xml';

const tag = (name: string, attributes: Record<string, string | number>, children: Tag[] = []): Tag => ({
  name,
  attributes: new Map(Object.entries(attributes).map(([key, value]) => [key, String(value)])),
  children,
  text: '',
});

/** An image's number, its ticks, and its pixels a tick: forward, or up a wall. */
type Pose = [image: number, ticks: number, speed?: number];

const steps = (ticks: number, speed: number) => [1, 2, 1, 3].map((image): Pose => [image, ticks, speed]);

/** Hand over hand: a pause, a short pull, a pause and a long pull. */
const hauling = (first: number, middle: number, last: number): Pose[] => [
  [first, 16],
  ...[first, middle, last].map((image): Pose => [image, 4, 1]),
  [last, 16],
  ...[last, middle, first].map((image): Pose => [image, 4, 2]),
];

/** For images of this size. The standard anchors are for 128 pixels a side. */
export function standardActions(width: number, height: number): Tag {
  const action = (Name: string, kind: string, BorderType: string, poses: Pose[], anchorHeight = 128) => {
    const ImageAnchor = `${width / 2},${(height * anchorHeight) / 128}`;
    const animation = poses.map(([image, Duration, speed = 0]) =>
      tag('Pose', {
        Image: `shime${image}.png`,
        ImageAnchor,
        Duration,
        Velocity: BorderType === 'Wall' ? `0,${-speed}` : `${-speed},0`,
      }),
    );
    return tag('Action', { Name, Type: 'Embedded', Class: kind, BorderType }, [
      tag('Animation', {}, animation),
    ]);
  };
  const use = (Name: string, parameters: Record<string, string | number> = {}) =>
    tag('ActionReference', { Name, ...parameters });
  const lasting = (name: string, least: number, most: number) =>
    use(name, { Duration: `${least} + Math.random() * ${most - least}` });
  const sequence = (Name: string, ...parts: Tag[]) => tag('Action', { Name, Type: 'Sequence' }, parts);
  const anywhere = { TargetX: 'workArea.width * (0.05 + 0.9 * Math.random())' };
  const toWall = (side: string) =>
    sequence(
      `To ${side} wall`,
      use('Run', { TargetX: `workArea.${side}` }),
      use('ClimbWall', { TargetY: 'workArea.bottom - 64' }),
    );
  return tag('Mascot', {}, [
    tag('ActionList', {}, [
      action('Stand', 'Stay', 'Floor', [[1, 250]]),
      action('Walk', 'Move', 'Floor', steps(6, 2)),
      action('Run', 'Move', 'Floor', steps(2, 4)),
      action('Sit', 'Stay', 'Floor', [[11, 250]]),
      action('Look up', 'Stay', 'Floor', [[26, 250]]),
      action(
        'Spin head',
        'Animate',
        'Floor',
        [26, 15, 27, 16, 28, 17, 29, 11].map((image): Pose => [image, 5]),
      ),
      action('Legs up', 'Stay', 'Floor', [[30, 250]], 112),
      action(
        'Dangle',
        'Stay',
        'Floor',
        [
          [31, 5],
          [32, 15],
          [31, 5],
          [33, 15],
        ],
        112,
      ),
      action('Sprawl', 'Stay', 'Floor', [[21, 250]]),
      action('Creep', 'Move', 'Floor', [
        [20, 28],
        [20, 4, 2],
        [21, 4, 2],
        [21, 4, 1],
        [21, 24],
      ]),
      action('GrabWall', 'Stay', 'Wall', [[13, 250]]),
      action('ClimbWall', 'Move', 'Wall', hauling(14, 12, 13)),
      action('GrabCeiling', 'Stay', 'Ceiling', [[23, 250]], 48),
      action('ClimbCeiling', 'Move', 'Ceiling', hauling(25, 23, 24), 48),
      action('Jumping', 'Jump', '', [[22, 250]]),
      action('Falling', 'Fall', '', [[4, 250]]),
      action('Bouncing', 'Animate', 'Floor', [
        [18, 4],
        [19, 4],
      ]),
      action('Dragged', 'Animate', '', [
        [5, 5],
        [6, 5],
      ]),

      sequence('Fall', use('Falling'), use('Bouncing')),
      sequence('Stand about', lasting('Stand', 100, 500)),
      sequence('Sit down', lasting('Sit', 200, 700)),
      sequence('Gaze', lasting('Look up', 50, 150), use('Spin head')),
      sequence(
        'Dangle legs',
        use('Legs up', { Duration: 10 }),
        lasting('Dangle', 300, 600),
        use('Legs up', { Duration: 10 }),
      ),
      sequence('Lie down', lasting('Sprawl', 300, 900)),
      sequence('Stroll', use('Walk', anywhere)),
      sequence('Hurry', use('Run', anywhere)),
      sequence('Crawl', lasting('Creep', 128, 256)),
      sequence('Hop up', use('Jumping', { TargetX: 'activeIE.left', TargetY: 'activeIE.top' })),
      sequence(
        'Hop down',
        use('Falling', { InitialVX: 'mascot.lookRight ? 15 : -15', InitialVY: -20 }),
        use('Bouncing'),
      ),
      toWall('left'),
      toWall('right'),
      sequence('Hold wall', lasting('GrabWall', 100, 400)),
      sequence('Climb about', use('ClimbWall', { TargetY: 'workArea.height * (0.2 + 0.7 * Math.random())' })),
      sequence('Climb to the top', use('ClimbWall', { TargetY: 0 }), use('ClimbCeiling', anywhere)),
      sequence('Hold ceiling', lasting('GrabCeiling', 100, 400)),
      sequence('Cross ceiling', use('ClimbCeiling', anywhere)),
      sequence('Let go', use('Fall')),
    ]),
  ]);
}

const where = (Condition: string, frequencies: Record<string, number>) =>
  tag(
    'Condition',
    { Condition },
    Object.entries(frequencies).map(([Name, Frequency]) => tag('Behavior', { Name, Frequency })),
  );

export const STANDARD_BEHAVIOURS = tag('Mascot', {}, [
  tag('BehaviorList', {}, [
    where('true', { Fall: 0 }),
    where('floor.isOn()', {
      'Stand about': 200,
      'Sit down': 150,
      Gaze: 30,
      'Dangle legs': 50,
      'Lie down': 50,
      Stroll: 300,
      Hurry: 150,
      Crawl: 10,
      'Hop up': 50,
    }),
    where('workArea.bottomBorder.isOn()', { 'To left wall': 100, 'To right wall': 100 }),
    where('activeIE.topBorder.isOn()', { 'Hop down': 200 }),
    where('wall.isOn()', { 'Hold wall': 100, 'Climb about': 100, 'Climb to the top': 100 }),
    where('ceiling.isOn()', { 'Hold ceiling': 100, 'Cross ceiling': 100 }),
    where('wall.isOn() || ceiling.isOn()', { 'Let go': 50 }),
  ]),
]);
