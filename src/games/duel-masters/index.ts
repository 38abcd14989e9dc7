import type { Listing } from '../../match/types';
import * as icons from '../../ui/icons';

export default {
  id: 'duel-masters',
  name: ['Duel Masters', 'デュエル・マスターズ', '決鬥大師'],
  icon: icons.shield,
  load: () => import('./game'),
  rulebook: () => import('./text/rulebook'),
  tools: [],
} satisfies Listing;
