// The importers, which the studio and the npm command share. Nothing here touches the DOM or the disk.
export { Budget, checkLength } from './budget';
export { buildPet } from './build';
export {
  type Animation,
  type Draft,
  type Format,
  FORMAT_NAMES,
  type Frame,
  type LeftOut,
  type Sheet,
  type Variant,
} from './draft';
export { dataUrlOf, type Entry, fileName, findImage, isImage, Refusal, type Source } from './entry';
export {
  boxOfCell,
  type Cut,
  cutOut,
  type Grid,
  gridOf,
  guessCuts,
  guessGrid,
  MOST_CELLS,
  recut,
} from './grid';
export { withoutGround } from './ground';
export type { Decode, Pixels } from './images/pixels';
export { MOST_FILES } from './inventory';
export { jsonText } from './json';
export { ROLES, warningsOf } from './names';
export { packAll } from './pack';
export { survey } from './survey';
