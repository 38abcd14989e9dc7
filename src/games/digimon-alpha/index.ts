import type { Listing } from '../../match/types';
import * as icons from '../../ui/icons';

export default {
  id: 'digimon-alpha',
  name: ['Digimon Card Game Alpha', 'デジモンカードゲームα', '數碼寶貝卡牌遊戲α'],
  icon: icons.chip,
  load: () => import('./game'),
  rulebook: () => import('./text/rulebook'),
  tools: [
    {
      path: 'digimon-alpha/battle',
      name: ['Battle checklist', 'バトルの手順', '戰鬥流程'],
      icon: icons.sword,
      load: () => import('./screens/tools/BattleTool'),
    },
  ],
} satisfies Listing;
