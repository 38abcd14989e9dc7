export type Reason =
  | 'tooLarge'
  | 'unpacksTooLarge'
  | 'tooManyCards'
  | 'listTooLong'
  | 'empty'
  | 'notText'
  | 'workbook'
  | 'damaged'
  | 'damagedLine'
  | 'strayQuote'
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
  /** Shown as it is in every language, so never a sentence: a row, a file's name or an HTTP status. */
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

/** A parser's or browser's own message is in English, and is left out. */
export const asRefusal = (error: unknown, reason: Reason = 'damaged'): Refusal =>
  error instanceof Refusal ? error : new Refusal(reason);

export function refused(error: unknown): Refused {
  const { reason, file, detail } = asRefusal(error);
  return { refused: reason, file, detail: detail?.slice(0, 200) };
}
