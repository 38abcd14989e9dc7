// Why an effect goes when it does.
import type { Words } from '../../../core/text';
import type { Reason } from '../rules/order';

export const reasons = {
  'reason.resolving': [
    'An effect finishes before anything that it triggers',
    '誘発した効果より先に最後まで解決します',
    '先處理完畢，才輪到它觸發的效果',
  ],
  'reason.interrupted': [
    'It goes on once what interrupted it is over',
    '割り込んだ処理の後で続きを解決します',
    '插入的處理結束後繼續',
  ],
  'reason.shield-now': ['Shield abilities go before all others', 'S・トリガーなどは最優先です', '護盾能力最優先'],
  'reason.strike-back-now': [
    'Only if this card was in hand before the break',
    'ブレイクの前から手札にあった場合だけ使えます',
    '這張卡須在擊破前就在手牌',
  ],
  'reason.turn-player-now': [
    'The turn player’s go first, in any order',
    'ターン・プレイヤーが先、順番は自由です',
    '回合玩家優先，順序自選',
  ],
  'reason.other-now': [
    'The other player’s go when the turn player has none',
    'ターン・プレイヤーの効果がなければ相手の番です',
    '回合玩家沒有效果時才輪到另一方',
  ],
  'reason.shields-first': ['Shield abilities go first', 'S・トリガーなどが先です', '護盾能力先處理'],
  'reason.newer-shields-first': [
    'Newer shield abilities go first',
    '後から宣言されたS・トリガーなどが先です',
    '較新的護盾能力先處理',
  ],
  'reason.turn-player-first': [
    'The turn player’s effects come first',
    'ターン・プレイヤーの効果が先です',
    '回合玩家的效果先處理',
  ],
  'reason.effect-first': [
    'The effect that is resolving finishes first',
    '解決中の効果を終えてからです',
    '要等處理中的效果結束',
  ],
  'reason.battle-first': [
    'The battle finishes first, Slayer included',
    'スレイヤーまでバトルを終えてからです',
    '要等戰鬥（含殺手）結束',
  ],
  'reason.break-first': ['The newer break comes first', '新しいブレイクが先です', '較新的擊破先處理'],
  'reason.before-break-first': [
    '“Before the break” abilities go first',
    'ブレイクの前の能力が先です',
    '擊破前的能力先處理',
  ],
  'reason.declarations-first': [
    'It waits until this step is answered',
    'このステップの宣言が終わってからです',
    '要等此步驟宣告完畢',
  ],
  'reason.replacement-first': ['The replacement is settled first', '置換効果の処理が先です', '先處理置換效果'],
  'reason.shields-together': [
    'In 2010, shield triggers all resolve at their own step',
    '2010年版ではS・トリガーはその手順でまとめて解決します',
    '2010年版中，護盾觸發在該步驟一併處理',
  ],
  'reason.shields-last': [
    'In 2010, shield triggers follow the other effects',
    '2010年版ではS・トリガーはほかの効果の後です',
    '2010年版中，護盾觸發在其他效果之後',
  ],
} satisfies Words<`reason.${Reason}`>;
