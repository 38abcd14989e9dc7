// The words on the stand-alone attack and effect order.
import { wording } from '../../../ui/language';
import { sheets } from './sheets';

export const t = wording({
  ...sheets,
  attackTool: ['Attack steps', '攻撃の手順', '攻擊流程'],
  orderTool: ['Effect order', '効果の順番', '效果順序'],
  somethingLeft: ['Something left the battle zone', 'バトルゾーンを離れた', '有卡片離開戰鬥場'],
  target: ['The target', '攻撃先', '攻擊目標'],
  stillBreaks: [
    'The attacker left after the shields were chosen, so they still break.',
    'シールドを選んだ後に離れたので、ブレイクは行われます。',
    '攻擊者在選定護盾後才離場，護盾仍會被擊破。',
  ],
  alreadyFought: [
    'The battle has been decided. What it triggered still resolves.',
    'バトルは決着済みです。誘発した効果は解決されます。',
    '戰鬥已分出結果，觸發的效果仍會處理。',
  ],
  blockerFights: [
    'The first target left, but the attack is now on the creature that took it.',
    '元の攻撃先が離れても、攻撃は変更後のクリーチャーに対して続きます。',
    '原目標雖已離場，攻擊仍對承受攻擊的生物繼續。',
  ],
  attackOver: ['The attack is over.', '攻撃は終わりました。', '攻擊結束了。'],
  anotherAttack: ['Another attack', '次の攻撃', '下一次攻擊'],
  nothingWaits: [
    'Nothing is waiting. Add each effect as it triggers.',
    '待機中の効果はありません。誘発したら追加してください。',
    '沒有等待中的效果。有效果觸發時請新增。',
  ],
  nextMove: ['Show move {n} of {of}', '次の手順を見る（{n}/{of}）', '看下一步（{n}/{of}）'],
  rulingReady: [
    'The situation is set up. Step through it, or try your own moves.',
    '状況を用意しました。順に見るか、自由に試せます。',
    '局面已擺好。可以逐步觀看，或自行嘗試。',
  ],
  rulingLeft: ['You are trying your own moves.', '自由に試しています。', '你正在自行嘗試。'],
  rulingAgain: ['From the start', '最初から見る', '從頭再看'],
  noSuchRuling: [
    'This link names a ruling that the app does not have.',
    'このリンクの裁定はアプリにありません。',
    '此連結指向的裁定不在應用程式中。',
  ],
  ruling: ['The ruling', '裁定', '裁定'],
});
