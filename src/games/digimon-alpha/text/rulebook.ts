import type { Rulebook } from '../../../core/entry';
import type { Text } from '../../../core/text';
import { ATTACK, type AttackStep, ROUND, type Step } from '../rules/steps';
import { basics } from './entries/basics';
import { battle } from './entries/battle';
import { round } from './entries/round';
import { stepNames } from './steps';

const FROM_ROUND_2: Text = ['From round 2', '2ターン目から', '第二回合起'];

/** The steps that do not always happen. */
const WHEN: Partial<Record<Step | AttackStep, Text>> = {
  ready: FROM_ROUND_2,
  discard: FROM_ROUND_2,
  lifespan: ['If the hand cannot be filled', '6枚にできないとき', '補不滿6張時'],
  burst: ['If the costs are over 10', 'コストが10を超えたとき', 'COST超過10時'],
  defend: ['If the player is attacked', '相手へのアタックのとき', '攻擊對手時'],
  delete: ['If one side lost', '勝敗がついたとき', '分出勝負時'],
};

export default {
  version: [
    'Bandai’s 2006 rules, from a fan translation',
    'バンダイの2006年のルール（ファン翻訳による）',
    '萬代2006年規則（依玩家翻譯）',
  ],
  firstGame: 'digimon-first-game',
  chapters: [
    { title: ['Basics', '基本', '基礎'], entries: basics },
    { title: ['Prepare and evolve', '準備と進化', '準備與進化'], entries: round },
    { title: ['Battle', 'バトル', '戰鬥'], entries: battle },
  ],
  charts: [
    {
      id: 'digimon-round-chart',
      title: ['A round', 'ターンの流れ', '回合流程'],
      steps: ROUND.map(({ id, rule }) => ({ label: stepNames[`step.${id}`], rule, when: WHEN[id] })),
    },
    {
      id: 'digimon-attack-chart',
      title: ['An attack', 'アタックの流れ', '攻擊流程'],
      steps: ATTACK.map(({ id, rule }) => ({ label: stepNames[`attack.${id}`], rule, when: WHEN[id] })),
    },
  ],
} satisfies Rulebook;
