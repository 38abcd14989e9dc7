import { expect, test } from 'vitest';
import { fold } from '../../../src/reference/fold';
import { FORMS } from '../../../src/reference/forms';

test.each([
  ['ぶろっかー', 'ブロッカー'],
  ['ﾌﾞﾛｯｶｰ', 'ブロッカー'],
  ['ブロッカ-', 'ブロッカー'],
  ['Ｓトリガー', 'S・トリガー'],
  ['s トリガー', 'S･トリガー'],
  ['攻击', '攻撃'],
  ['攻擊', '攻撃'],
  ['邪腳護聖', '邪脚護聖'],
  ['uberdragon  jabaha', 'Überdragon Jabaha'],
  ['Hanusa Radiance Elemental', 'Hanusa, Radiance Elemental'],
])('%s is the same name as %s', (typed, printed) => expect(fold(typed)).toBe(fold(printed)));

test('voiced kana stay apart from unvoiced', () => expect(fold('ブロッカー')).not.toBe(fold('フロッカー')));

test('no character stands twice in the table of forms', () => {
  const characters = Array.from(FORMS.replace(/\s/g, ''));
  expect(characters.filter((character, at) => characters.indexOf(character) !== at)).toEqual([]);
});
