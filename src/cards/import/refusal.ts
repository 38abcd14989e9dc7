export type Reason =
  | 'tooLarge'
  | 'unpacksTooLarge'
  | 'tooManyCards'
  | 'listTooLong'
  | 'empty'
  | 'notText'
  | 'workbook'
  | 'damaged'
  | 'noHeadings'
  | 'noCards'
  | 'noDeck'
  | 'badAddress'
  | 'unreachable'
  | 'notSaved'
  | 'stopped'
  | 'cancelled';

export interface Refused {
  refused: Reason;
  file?: string;
  detail?: string;
}

/** Stops a reader from any depth. It leaves the worker as a Refused value. */
export class Refusal extends Error {
  file?: string;
  constructor(
    readonly reason: Reason,
    readonly detail?: string,
  ) {
    super(reason);
  }
}

export const asRefusal = (error: unknown, reason: Reason = 'damaged'): Refusal =>
  error instanceof Refusal ? error : new Refusal(reason, error instanceof Error ? error.message : String(error));

export function refused(error: unknown): Refused {
  const { reason, file, detail } = asRefusal(error);
  return { refused: reason, file, detail: detail?.slice(0, 200) };
}
