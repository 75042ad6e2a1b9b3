// The JSON Schema of a pet file.

const ref = (name) => ({ $ref: `#/definitions/${name}` });
const TEXT = { type: 'string', pattern: '\\S' };
const POSITIVE = { type: 'number', exclusiveMinimum: 0 };
const PERCENT = { type: 'integer', minimum: 0, maximum: 100 };
const BOUNDED = { anyOf: [{ required: ['min'] }, { required: ['max'] }] };
const FLAG = { type: 'boolean' };
const pairOf = (items) => ({ type: 'array', minItems: 2, maxItems: 2, items });
const listOf = (items) => ({ type: 'array', minItems: 1, items });
const objectOf = (properties) => ({ type: 'object', properties, additionalProperties: false });
const about = (description, schema) => ({ description, ...schema });
const when = (key, values, then) => ({
  if: { required: [key], properties: { [key]: { enum: values } } },
  then,
});

const DURATION = about('Seconds, or a range that is drawn from on each visit.', {
  anyOf: [
    POSITIVE,
    {
      ...objectOf({
        mode: { enum: ['time', 'loops'], default: 'time' },
        min: POSITIVE,
        max: POSITIVE,
        finishAnimation: about('Rounds a time up to whole loops.', FLAG),
      }),
      ...when('mode', ['loops'], { properties: { min: { type: 'integer' }, max: { type: 'integer' } } }),
    },
  ],
});

const WITHIN = { type: 'integer', minimum: 0 };

const spriteOf = (number) => ({
  ...objectOf({
    image: about(
      'A PNG, WebP, GIF or JPEG: an address relative to this file, a data: URL, or #NAME of images.',
      TEXT,
    ),
    cell: about(
      "A frame's width and height. Without it, the image is a strip of squares or one frame.",
      pairOf({ type: 'integer', minimum: 1, maximum: number('max-image-side') }),
    ),
    frames: about(
      'Cells, counted row by row from 0. All of them by default.',
      listOf({ type: 'integer', minimum: 0 }),
    ),
    fps: ref('fps'),
    durations: about('Milliseconds for each frame, in place of fps.', listOf(POSITIVE)),
    flip: about('The art faces left.', FLAG),
    anchor: about(
      "The feet, from a frame's top left. Bottom centre by default.",
      pairOf({ type: 'integer', minimum: -number('max-image-side'), maximum: number('max-image-side') }),
    ),
    grip: about(
      "Where a wall and the ceiling touch it, from a frame's top left. Its front and top edges by default.",
      pairOf({ type: 'integer', minimum: -number('max-image-side'), maximum: number('max-image-side') }),
    ),
    head: about("Where a hat goes, from a frame's top left. Guessed by default.", pairOf(WITHIN)),
    hands: about("Where it holds things, from a frame's top left. Guessed by default.", pairOf(WITHIN)),
    eyes: about('The x, y, width and height of each eye. Guessed by default.', {
      type: 'array',
      maxItems: 2,
      items: { type: 'array', items: WITHIN, minItems: 4, maxItems: 4 },
    }),
    scale: about('Art pixels to a pixel of the image.', { ...POSITIVE, maximum: number('max-sprite-scale') }),
    smooth: about('Blends pixels when scaling.', FLAG),
  }),
  required: ['image'],
});

/** For each row of NodeField: the keys that it brings to a node, and any rules between them. */
function ownFieldsOf({ NodeFact, NodeEvent }, number) {
  const needing = ({ rows }, key) => rows.filter(({ needs }) => needs === key).map(({ id }) => id);
  const paths = {
    type: 'array',
    minItems: number('min-paths'),
    maxItems: number('max-paths'),
    items: objectOf({ next: ref('link'), weight: { type: 'number', minimum: 0, default: 1 } }),
    contains: { type: 'object', required: ['next'], properties: { weight: POSITIVE } },
  };
  const count = { type: 'integer', minimum: -number('max-count'), maximum: number('max-count') };
  const selector = about('A CSS selector.', TEXT);
  const choice = objectOf({
    label: TEXT,
    href: about('An http, https, mailto or relative address.', TEXT),
    next: ref('link'),
  });
  const upTo = (minimum, maximum) => ({ type: 'number', minimum, maximum });
  const fastest = number('max-move-speed');
  const velocity = pairOf(upTo(-fastest, fastest));
  return {
    speed: { keys: { speed: about('CSS pixels a second.', upTo(1, fastest)) }, optional: true },
    course: {
      keys: {
        on: { enum: ['floor', 'wall', 'ceiling', 'air'], default: 'floor' },
        velocity: about('CSS pixels a second, forward and down.', velocity),
        endVelocity: about('What the velocity has become by the end.', velocity),
        velocities: about('A velocity for each frame.', { type: 'array', items: velocity }),
        to: about(
          'It ends at a place drawn from this range, in percent along its surface.',
          pairOf(upTo(0, 100)),
        ),
        at: about('It begins here, in percent across and down the viewport.', pairOf(upTo(0, 100))),
        face: about('The way that it faces as it begins.', { enum: ['left', 'right', 'back', 'pointer'] }),
        turn: about('It turns round at its end.', FLAG),
        opacity: about('At its start and at its end.', pairOf(upTo(0, 1))),
      },
      optional: true,
    },
    selector: { keys: { selector } },
    choices: {
      keys: { choices: { ...listOf({ ...choice, required: ['label'] }), maxItems: number('max-choices') } },
    },
    add: {
      keys: { add: { ...count, default: 1 }, set: count },
      optional: true,
      rules: [{ not: { required: ['add', 'set'] } }],
    },
    paths: { keys: { paths } },
    text: { keys: { text: { anyOf: [TEXT, listOf(TEXT)] } } },
    sound: { keys: { sound: ref('soundName') } },
    gift: { keys: { gift: ref('gift') } },
    name: { keys: { name: TEXT } },
    fact: {
      keys: {
        fact: { enum: NodeFact.ids },
        min: about('The lowest number for which it is true.', count),
        max: about('The highest number for which it is true.', count),
        name: about('The name of a count.', TEXT),
        gift: ref('gift'),
        path: about("A pattern for the page's path, in which * stands for any text.", TEXT),
      },
      rules: [
        when('fact', needing(NodeFact, 'range'), { ...BOUNDED, properties: { min: PERCENT, max: PERCENT } }),
        when('fact', needing(NodeFact, 'count'), { ...BOUNDED, required: ['name'] }),
        ...['gift', 'path'].map((key) => when('fact', needing(NodeFact, key), { required: [key] })),
      ],
    },
    event: {
      keys: {
        event: { enum: NodeEvent.ids },
        name: about("What the page passes to signal(), or a DOM event's name.", TEXT),
        selector,
      },
      rules: [when('event', needing(NodeEvent, 'name'), { required: ['name'] })],
    },
  };
}

function nodeOf({ id, help, sprite, needsSprite, seconds: [least, most], fields, exits }, ownFields) {
  const own = fields.map((field) => ownFields[field]);
  const lasts =
    most > 0 ? ` Its duration is ${least === most ? most : `${least} to ${most}`} s by default.` : '';
  const required = [
    ...(id === 'start' ? exits : []),
    ...(needsSprite ? ['sprite'] : []),
    ...fields.filter((field) => !ownFields[field].optional),
  ];
  const rules = own.flatMap(({ rules = [] }) => rules);
  return about(help + lasts, {
    ...objectOf({
      id: ref('id'),
      type: { const: id },
      position: ref('position'),
      ...Object.assign({}, ...own.map(({ keys }) => keys)),
      ...(sprite && { sprite: ref('spriteName'), fps: ref('fps') }),
      ...(most > 0 && { duration: ref('duration') }),
      ...Object.fromEntries(exits.map((exit) => [exit, ref('link')])),
    }),
    ...(required.length > 0 && { required }),
    ...(rules.length > 0 && { allOf: rules }),
  });
}

export function schemaOf({ tables, numbers, animations }) {
  const number = (name) => numbers.find(({ id }) => id === name).value;
  const { Gift, Sound, NodeType } = tables;
  const ownFields = ownFieldsOf(tables, number);
  const shared = {
    id: about('A name that no other node has.', TEXT),
    link: about('The id of a node.', TEXT),
    position: about('Where the studio shows the node.', pairOf({ type: 'number' })),
    spriteName: about("One of the file's sprites or, if it has no art, a built-in animation.", {
      ...TEXT,
      examples: animations,
    }),
    fps: about('Frames a second.', POSITIVE),
    duration: DURATION,
    gift: { enum: Gift.ids },
    soundName: { enum: Sound.ids },
    sprite: spriteOf(number),
    node: {
      type: 'object',
      required: ['id', 'type'],
      properties: { type: { enum: NodeType.ids } },
      allOf: NodeType.ids.map((type) => when('type', [type], ref(type))),
    },
  };
  const taken = NodeType.ids.find((type) => type in shared);
  if (taken) throw new Error(`The schema uses the name "${taken}" already. Give the node another.`);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Gardenling pet file',
    description:
      "A pet's behaviour graph and its own art. This is the clean form: the reader is more lenient, and " +
      '`gardenling check` also follows links and opens images.',
    ...objectOf({
      $schema: { type: 'string' },
      studio: { type: 'object' },
      version: { enum: [1, 2] },
      name: about(
        "A title. In a file with art it is also the pet's name, unless the page or the visitor gives one.",
        { type: 'string' },
      ),
      skin: about('The address of an oneko or petdex sheet.', TEXT),
      images: about('Pictures that sprites share, by name.', { type: 'object', additionalProperties: TEXT }),
      sprites: about("The pet's own animations, by name.", {
        type: 'object',
        maxProperties: number('max-sprites'),
        additionalProperties: ref('sprite'),
      }),
      nodes: about('The graph. A file with art may leave it out, and runs the built-in one.', {
        type: 'array',
        maxItems: number('max-nodes'),
        items: ref('node'),
      }),
    }),
    if: { required: ['nodes'], properties: { nodes: { type: 'array', minItems: 1 } } },
    then: {
      properties: {
        nodes: {
          type: 'array',
          contains: { type: 'object', required: ['type'], properties: { type: { enum: ['start', 'on'] } } },
        },
      },
    },
    else: {
      anyOf: [
        { required: ['skin'] },
        { required: ['sprites'], properties: { sprites: { type: 'object', minProperties: 1 } } },
      ],
    },
    definitions: {
      ...shared,
      ...Object.fromEntries(NodeType.rows.map((row) => [row.id, nodeOf(row, ownFields)])),
    },
  };
}
