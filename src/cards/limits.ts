export const MAX_NAME = 250;
export const MAX_TEXT = 10_000;
/** In one game's library. */
export const MAX_CARDS = 200_000;
export const MEGABYTE = 1_000_000;
/** Of a card file, and of each file inside an archive. */
export const MAX_FILE = 100 * MEGABYTE;
/** Of everything in an archive, unpacked. */
export const MAX_UNPACKED = 400 * MEGABYTE;
/** Of a deck list or a restricted list. */
export const MAX_LIST_LENGTH = 200_000;
export const MAX_LIST_LINES = 2000;
