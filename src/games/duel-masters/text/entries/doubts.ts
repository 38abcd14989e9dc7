import type { Text } from '../../../../core/text';

export const SECOND_HAND: Text = [
  'This ruling is known second-hand; the official page was not seen.',
  'この裁定は伝聞で、公式ページでは未確認です。',
  '此裁定為轉述，未經官方頁面確認。',
];
export const OUTSIDE_THE_RULES: Text = [
  'Today’s Japanese rules do not cover this, and no other official text was checked.',
  '現行の総合ルールの範囲外で、他の公式文書でも未確認です。',
  '這不在現行日文規則的範圍內，也未經其他官方文件確認。',
];
export const OLD_WIKI: Text = [
  'This rests on a fan wiki of 2010, not on an official text.',
  '2010年のファンwikiによるもので、公式の文書では未確認です。',
  '依據2010年的玩家wiki，未經官方文件確認。',
];
export const NO_CURRENT_RULING: Text = [
  'The answer is from a fan wiki of 2010. No current ruling was found; how it fits today’s rules is inferred.',
  '答えは2010年のファンwikiのものです。現行の裁定は見つからず、今のルールとの対応は推測です。',
  '答案出自2010年的玩家wiki。找不到現行裁定，與現行規則的對應是推論。',
];
