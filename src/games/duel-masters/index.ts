import type { Listing } from '../../match/types';
import * as icons from '../../ui/icons';

export default {
  id: 'duel-masters',
  name: ['Duel Masters', 'デュエル・マスターズ', '決鬥大師'],
  icon: icons.shield,
  load: () => import('./game'),
  rulebook: () => import('./text/rulebook'),
  tools: [
    {
      path: 'attack',
      name: ['Attack steps', '攻撃の手順', '攻擊流程'],
      icon: icons.sword,
      load: () => import('./screens/tools/AttackTool'),
    },
    {
      path: 'order',
      name: ['Effect order', '効果の順番', '效果順序'],
      icon: icons.spark,
      load: () => import('./screens/tools/OrderTool'),
    },
    {
      path: 'reader',
      name: ['Effect reader', '効果の読み方', '效果解讀'],
      icon: icons.eye,
      load: () => import('./screens/reader/Reader'),
    },
  ],
} satisfies Listing;
