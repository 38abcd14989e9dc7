// Helps games read the cells of a card list.
import type { Facts } from '../records';

/** What lists write for "has none". */
export const isBlank = (cell: string | undefined): boolean => /^(?:[-‐–—―ー]*|n\/?a|none|null|なし)$/i.test(cell ?? '');

/** A whole number, also as spreadsheets write one: 6,000, 6.000, 6 000, 6000.0 or 6E+03. */
export function wholeIn(cell: string | undefined, max: number, doubt: (value: string) => void): number | undefined {
  const text = cell?.normalize('NFKC').trim();
  if (!text || isBlank(text)) return undefined;
  const digits = /^\+?(\d{1,3}(?:[,.' ’]\d{3})+|\d+)(?:[.,]00?)?$/.exec(text)?.[1];
  const value = Number(/^[\d.]+e\+\d+$/i.test(text) ? text : digits?.replace(/\D/g, ''));
  if (Number.isInteger(value) && value <= max) return value;
  doubt(text);
  return undefined;
}

/** The first option whose pattern fits. */
export const optionIn = <Option extends string>(
  cell: string | undefined,
  patterns: Partial<Record<Option, RegExp>>,
): Option | undefined => (Object.keys(patterns) as Option[]).find((option) => patterns[option]!.test(cell ?? ''));

/** Without the facts that are unknown. */
export const stated = <Known extends Facts>(facts: Known): Known =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as Known;
