// The parts from which each game describes its stored state.
import * as v from 'valibot';
import { SEATS } from './seats';

export const Whole = v.pipe(v.number(), v.safeInteger());
export const Natural = v.pipe(Whole, v.minValue(0));
export const Positive = v.pipe(Whole, v.minValue(1));
export const SeatId = v.picklist(SEATS);

export const distinct = (ids: readonly number[]): boolean => new Set(ids).size === ids.length;

/** Gives the data that the schema describes, without any other keys, or undefined. */
export const readerOf =
  <T>(schema: v.GenericSchema<unknown, T>) =>
  (data: unknown): T | undefined => {
    const { success, output } = v.safeParse(schema, data, { abortEarly: true });
    return success ? output : undefined;
  };
