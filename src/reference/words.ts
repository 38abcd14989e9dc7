import { LANGUAGES } from '../core/text';
import { language, wording } from '../ui/language';

/** The reader's place in a `Text`. */
export const languageIndex = (): number => LANGUAGES.indexOf(language());

export const t = wording({
  rules: ['Rules', 'ルール', '規則'],
  search: ['Search the rules', 'ルールを検索', '搜尋規則'],
  searchHint: ['Keyword, question or number', 'キーワード・質問・ルール番号', '關鍵字、問題或規則編號'],
  clear: ['Clear the search', '検索を消す', '清除搜尋'],
  searching: ['Searching…', '検索中…', '搜尋中…'],
  found: ['{n} {n|entry|entries}', '{n}件', '{n}筆結果'],
  nothing: [
    'Nothing found. Try a keyword from the card, or browse below.',
    '見つかりません。カードのキーワードで探すか、下の目次をご覧ください。',
    '找不到結果。請改用卡片上的關鍵字，或瀏覽下方目錄。',
  ],
  more: ['More results', 'さらに表示', '顯示更多'],
  game: ['Game', 'ゲーム', '遊戲'],
  firstGame: ['Your first game', 'はじめての対戦', '第一次對戰'],
  charts: ['Flow charts', 'フローチャート', '流程圖'],
  contents: ['Contents', '目次', '目錄'],
  bookmarks: ['Bookmarks', 'ブックマーク', '書籤'],
  bookmark: ['Bookmark', 'ブックマーク', '加入書籤'],
  recent: ['Recently read', '最近見た項目', '最近看過'],
  example: ['Example', '例', '例子'],
  unconfirmed: ['Unconfirmed', '未確認', '未經確認'],
  tryIt: ['Try it', '試してみる', '試試看'],
  related: ['Related', '関連項目', '相關條目'],
  sources: ['Official rules and rulings', '公式ルール・裁定の番号', '官方規則與裁定編號'],
  names: ['In three languages', '3言語での呼び方', '三種語言的說法'],
  previous: ['Previous', '前の項目', '上一則'],
  next: ['Next', '次の項目', '下一則'],
  back: ['Back to {title}', '「{title}」に戻る', '返回「{title}」'],
  missing: ['There is no entry for “{rule}”.', '「{rule}」の項目はありません。', '沒有「{rule}」的條目。'],
  notice: [
    'Unofficial. The text and its translations are model-written. Card text and official rulings come first.',
    '非公式です。文章と翻訳はAIモデルが書いたものです。カードの文章と公式の裁定を優先してください。',
    '非官方資料，內文與翻譯由AI模型撰寫。請以卡片文字與官方裁定為準。',
  ],
});
