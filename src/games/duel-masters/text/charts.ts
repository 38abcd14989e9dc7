// The reference's flow charts, drawn from the definitions that the table runs.
import type { Chart } from '../../../core/entry';
import { REASONS } from '../rules/order';
import { type Edition, type Step, STEPS } from '../rules/steps';
import { reasons } from './reasons';
import { CONDITIONS, STEP_NAMES } from './steps';

const drawn = (edition: Edition, steps: Step[], when?: Step['when']): Chart['steps'] =>
  steps.flatMap((step) => {
    const condition = when ?? step.when;
    if (step.runs) return drawn(edition, STEPS[edition][step.runs], condition);
    return { label: STEP_NAMES[step.id], rule: step.rule, when: condition && CONDITIONS[condition] };
  });

const { turn } = STEPS.current;
const handover = turn.findIndex(({ id }) => id === 'handover') + 1;

export const charts: Chart[] = [
  {
    id: 'turn-chart',
    title: ['A turn', 'ターンの流れ', '回合流程'],
    steps: [
      ...drawn('current', turn.slice(handover)),
      { label: ['Charge one mana, or none', 'マナチャージ（任意）', '充能（可不做）'], rule: '503.2' },
      { label: ['Play cards', 'カードを実行する', '使用卡片'], rule: '504.1' },
      { label: ['Attack, one creature at a time', '1体ずつ攻撃する', '逐一用生物攻擊'], rule: '505.2' },
      ...drawn('current', turn.slice(0, handover)),
    ],
  },
  { id: 'attack-chart', title: ['An attack', '攻撃の流れ', '攻擊流程'], steps: drawn('current', STEPS.current.attack) },
  {
    id: 'order-chart',
    title: ['What resolves next', '効果の処理順', '效果處理順序'],
    steps: (
      [
        'replacement-first',
        'newer-shields-first',
        'shield-now',
        'resolving',
        'battle-first',
        'turn-player-now',
        'other-now',
      ] as const
    ).map((reason) => ({ label: reasons[`reason.${reason}`], rule: REASONS[reason] })),
  },
  {
    id: 'attack-2010-chart',
    title: ['An attack in 2010', '2010年の攻撃の流れ', '2010年的攻擊流程'],
    steps: drawn('2010', STEPS[2010].attack),
  },
];
