import type { Listing } from '../../match/types';
import * as icons from '../../ui/icons';

export default {
  id: 'mind-duel',
  name: ['Mind Duel', 'マインドデュエル', '精神決鬥'],
  icon: icons.eye,
  load: () => import('./game'),
  rulebook: () => import('./text/rulebook'),
  tools: [],
} satisfies Listing;
