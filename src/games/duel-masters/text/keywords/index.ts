import type { Chapter } from '../../../../core/entry';
import { attacking } from './attacking';
import { breakers } from './breakers';
import { conditions } from './conditions';
import { defending } from './defending';
import { evolving } from './evolving';
import { playing } from './playing';
import { replacing } from './replacing';
import { shields } from './shields';

export const keywords: Chapter = {
  title: ['Keywords', 'キーワード能力', '關鍵字能力'],
  index: true,
  entries: [...shields, ...attacking, ...defending, ...breakers, ...replacing, ...evolving, ...playing, ...conditions],
};
