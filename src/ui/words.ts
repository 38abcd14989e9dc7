import { wording } from './language';

export const t = wording({
  close: ['Close', '閉じる', '關閉'],
  back: ['Back', '戻る', '返回'],
  home: ['Home', 'ホーム', '首頁'],
  less: ['Fewer: {what}', '{what}を減らす', '減少{what}'],
  more: ['More: {what}', '{what}を増やす', '增加{what}'],
  rule: ['Rule', 'ルール', '規則'],
  ruleNumber: ['Rule {rule}', 'ルール {rule}', '規則 {rule}'],
  erase: ['Erase a digit', '1桁消す', '刪除一位'],
  ok: ['OK', '決定', '確定'],
  done: ['done', '完了', '已完成'],
  current: ['now', '現在', '目前'],
  coming: ['to come', 'これから', '尚未開始'],
});
