// The one error type that the embed throws, rejects with and reports in `pet-error`.

export type ErrorCode =
  | 'not-ready'
  | 'wasm-unavailable'
  | 'load-failed'
  | 'bad-argument'
  | 'unknown-gift'
  | 'refused'
  | 'bad-pet-file'
  | 'bad-home-file'
  | 'superseded'
  | 'damaged-save'
  | 'newer-save'
  | 'storage-unavailable'
  | 'storage-in-use';

/** One finding of the pet-file checker. */
export interface Problem {
  severity: 'error' | 'warning';
  code: string;
  /** Says how to mend it. */
  message: string;
  /** Where in the JSON. */
  path?: string;
  node?: string | null;
  line?: number;
  column?: number;
}

export class GardenlingError extends Error {
  override readonly name = 'GardenlingError';
  readonly code: ErrorCode;
  /** For `bad-pet-file` and `bad-home-file`, everything that the checker found; otherwise empty. */
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, message: string, problems: readonly Problem[] = []) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}
