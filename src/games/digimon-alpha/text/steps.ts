import type { Text } from '../../../core/text';
import type { AttackStep, Step } from '../rules/steps';

/** The names of the steps, for the table, the log and the reference's charts. */
export const stepNames = {
  'step.ready': ['Ready all cards', 'カードを未行動に戻す', '卡片轉回未行動'],
  'step.discard': ['Discard', 'いらないカードを捨てる', '棄掉不要的卡'],
  'step.refill': ['Draw up to 6', '手札を6枚まで補充', '手牌補到6張'],
  'step.lifespan': ['Lifespan', '寿命処理', '壽命處理'],
  'step.set': ['Set cards face down', 'カードを裏向きに出す', '蓋牌出場'],
  'step.cost': ['Turn up and add the costs', '表にしてコストを合計', '翻牌並合計COST'],
  'step.burst': ['Burst', 'バースト処理', 'BURST處理'],
  'step.evolve': ['Check evolutions', '進化条件の確認', '確認進化條件'],
  'step.lineup': ['Line up by speed', 'スピード順に並べる', '依速度排列'],
  'step.act': ['Act, fastest first', '速い順に行動', '由快到慢行動'],
  'attack.declare': ['Name the target', 'アタック先を決める', '指定攻擊對象'],
  'attack.defend': ['Defend?', '防御する？', '要防禦嗎？'],
  'attack.attacks': ['Battle types pick the attacks', 'バトルタイプで攻撃技が決まる', '依戰鬥類型決定攻擊技'],
  'attack.commands': ['Commands, in turn', '交互にコマンド', '輪流使用指令卡'],
  'attack.compare': ['Compare final powers', '最終的な攻撃力を比べる', '比較最終攻擊力'],
  'attack.delete': ['Delete?', 'デリート？', '是否DELETE？'],
} satisfies Record<`step.${Step}` | `attack.${AttackStep}`, Text>;
