import type { Rulebook } from '../../../core/entry';
import type { Text } from '../../../core/text';
import { BATTLE_STEPS, PHASES } from '../rules/steps';
import { basics, turn } from './entries/basics';
import { battle } from './entries/battle';
import { cards } from './entries/cards';
import { stepWords } from './steps';

const ON_RECHECK: Text = [
  'Only if a value changed in damage calculation, or on request',
  'ダメージ計算中に数値が変わったとき、または申し出があったときのみ',
  '僅在傷害計算時數值有變動，或有人提出時',
];
const when = (id: string): { when?: Text } => (id === 'adjust' ? { when: ON_RECHECK } : {});

export default {
  version: [
    'A fan-made rule set with no version number. The English and Japanese terms are this app’s own.',
    '版番号のないファンメイドのルール。日本語と英語の用語はこのアプリ独自の訳です。',
    '玩家自創的規則，沒有版本號。英文與日文用語為本程式自譯。',
  ],
  firstGame: 'mind-first-game',
  chapters: [basics, turn, battle, cards],
  charts: [
    {
      id: 'mind-turn-chart',
      title: ['A turn', 'ターンの流れ', '回合流程'],
      steps: PHASES.map(({ id, rule }) => ({ label: stepWords[`phase.${id}`], rule, ...when(id) })),
    },
    {
      id: 'mind-battle-chart',
      title: ['A battle', 'バトルの流れ', '戰鬥流程'],
      steps: BATTLE_STEPS.map(({ id, rule }) => ({ label: stepWords[`step.${id}`], rule, ...when(id) })),
    },
  ],
} satisfies Rulebook;
