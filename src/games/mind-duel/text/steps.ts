import type { Words } from '../../../core/text';
import type { Phase, StepId } from '../rules/steps';

/** The table, the checklist and the reference's charts all name the steps from here. */
export const stepWords = {
  'phase.draw': ['Draw', 'ドロー', '抽牌'],
  'phase.main': ['Main', 'メイン', '主要'],
  'phase.battle': ['Battle', 'バトル', '戰鬥'],
  'phase.adjust': ['Adjust', '調整', '調濾'],
  'phase.end': ['End', 'エンド', '結束'],
  'step.declare': ['Attacker and target', '攻撃宣言', '攻擊宣言'],
  'step.answer': ['Any card in answer?', '対応する？', '要發動卡片應對嗎？'],
  'step.calculate': ['Damage calculation', 'ダメージ計算', '傷害計算'],
  'step.adjust': ['Adjust phase: recheck', '調整フェイズ：再判定', '調濾階段：重新判定'],
  'step.result': ['Destruction and damage', '破壊とダメージ', '破壞與傷害'],
} satisfies Words<`phase.${Phase}` | `step.${StepId}`>;
