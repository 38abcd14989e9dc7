import type { Listing } from '../../match/types';
import * as icons from '../../ui/icons';

export default {
  id: 'mind-duel',
  name: ['Mind Duel', 'マインドデュエル', '心靈決鬥'],
  icon: icons.eye,
  load: () => import('./game'),
  rulebook: () => import('./text/rulebook'),
  tools: [
    {
      path: 'mind-duel/battle',
      name: ['Battle', 'バトル', '戰鬥'],
      icon: icons.sword,
      load: () => import('./screens/tools/BattleTool'),
    },
  ],
} satisfies Listing;
