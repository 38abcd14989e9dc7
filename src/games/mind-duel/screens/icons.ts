import { eye, spark, sword, bookmark } from '../../../ui/icons';

/** Each kind has a shape as well as a colour. */
export const ICONS = { physical: sword, magic: spark, mind: eye, ability: bookmark };
