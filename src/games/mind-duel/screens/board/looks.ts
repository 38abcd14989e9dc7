import * as icons from '../../../../ui/icons';
import type { Character, Stat } from '../../rules/state';
import { t } from '../../text/controls';

/** Each kind has a shape as well as a colour. */
export const ICONS = { physical: icons.sword, magic: icons.spark, mind: icons.eye, ability: icons.bookmark };

export const statName = (character: Character, stat: Stat): string =>
  t(`stat.${stat === 'mind' ? stat : character.type}`);
