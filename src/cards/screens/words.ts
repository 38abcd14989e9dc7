import type { Text } from '../../core/text';
import { fill, inLanguage, language, wording } from '../../ui/language';
import type { Remark } from '../game';
import type { Refused } from '../import/refusal';
import { MAX_CARDS, MAX_FILE, MAX_LIST_LENGTH, MAX_LIST_LINES, MAX_NAME, MAX_UNPACKED, MEGABYTE } from '../limits';

export const t = wording({
  cards: ['Cards', 'カード', '卡片'],
  decks: ['Decks', 'デッキ', '牌組'],
  game: ['Game', 'ゲーム', '遊戲'],
  count: ['{shown} {n|card|cards}', '{shown}枚', '{shown} 張卡'],
  why: [
    'Tableside needs no cards. Bring a list, and picking a card at the table tells it what is printed on the card. Names you type in play are kept here too.',
    'カードを登録しなくても使えます。リストを読み込むと、対戦中にカードを選ぶだけで数値などが入ります。対戦中に入力した名前もここに残ります。',
    '不登錄卡片也能使用。匯入清單後，對戰時選一張卡就能帶入卡上的數值。對戰中輸入的卡名也會留在這裡。',
  ],
  shapes: [
    'JSON, CSV, TSV, or OCTGN sets alone or zipped',
    'JSON・CSV・TSV・OCTGNのセット（zip可）',
    'JSON、CSV、TSV 或 OCTGN 卡包檔（可壓縮）',
  ],
  importFile: ['Import a file', 'ファイルから', '匯入檔案'],
  fromAddress: ['From an address', 'URLから', '從網址匯入'],
  address: ['Address of a card list', 'カードリストのURL', '卡片清單的網址'],
  import: ['Import', '読み込む', '匯入'],
  reading: ['Reading cards…', '読み込み中…', '讀取中…'],
  saving: ['Saving…', '保存中…', '儲存中…'],
  cancel: ['Cancel', 'キャンセル', '取消'],
  cancelled: ['Cancelled.', '中止しました。', '已取消。'],
  stopped: [
    'Reading stopped. Try again.',
    '読み込みが止まりました。やり直してください。',
    '讀取意外中斷，請再試一次。',
  ],
  nothingImported: ['Nothing was imported.', '何も追加していません。', '未匯入任何卡片。'],
  imported: [
    '{added} added, {updated} updated, {unchanged} already here.',
    '追加{added}枚、更新{updated}枚、登録済み{unchanged}枚。',
    '新增 {added} 張，更新 {updated} 張，已存在 {unchanged} 張。',
  ],
  repeats: ['{n} {n|reprint|reprints} left out.', '同名の再録{n}件は省きました。', '已略過 {n} 筆同名的再錄卡。'],
  'skip.noName': ['Skipped, no name: {n}', '名前がないため除外：{n}件', '沒有卡名而略過：{n} 筆'],
  'skip.longName': [
    'Skipped, name over {name} characters: {n}',
    '名前が{name}文字を超えるため除外：{n}件',
    '卡名超過 {name} 字而略過：{n} 筆',
  ],
  'skip.longText': [
    'Skipped, text too long for a card: {n}',
    'テキストが長すぎるため除外：{n}件',
    '敘述過長而略過：{n} 筆',
  ],
  'skip.extraCells': [
    'Skipped, more cells than headings (quote names that hold a comma): {n}',
    '見出しより列が多いため除外（カンマを含む値は引用符で囲んでください）：{n}件',
    '欄位比標題多而略過（含逗號的值請加上引號）：{n} 筆',
  ],
  'skip.notACard': ['Skipped, not a card: {n}', 'カードではないため除外：{n}件', '不是卡片而略過：{n} 筆'],
  'skip.notAList': [
    'Skipped files with no cards: {n}',
    'カードのないファイルを除外：{n}件',
    '略過沒有卡片的檔案：{n} 個',
  ],
  'skip.value': [
    'Values not understood, and left unknown: {n}',
    '読み取れず不明とした値：{n}件',
    '無法辨識而留空的值：{n} 筆',
  ],
  tooLarge: ['The file is larger than {file} MB.', 'ファイルが{file} MBを超えています。', '檔案超過 {file} MB。'],
  unpacksTooLarge: [
    'It unpacks to more than {unpacked} MB, or holds a file over {file} MB.',
    '展開後のサイズが{unpacked} MB、または1ファイルが{file} MBを超えます。',
    '解壓縮後超過 {unpacked} MB，或含有超過 {file} MB 的檔案。',
  ],
  tooManyCards: [
    'A game’s library holds at most {cards} cards.',
    '登録できるのは1ゲームにつき{cards}枚までです。',
    '每個遊戲最多可登錄 {cards} 張卡。',
  ],
  listTooLong: [
    'A list may have at most {lines} lines and {list} kB.',
    'リストは{lines}行・{list} kBまでです。',
    '清單最多 {lines} 行、{list} kB。',
  ],
  empty: ['The file is empty.', 'ファイルが空です。', '檔案是空的。'],
  notText: [
    'This is not a text file. Save it as CSV or as UTF-8 text.',
    'テキストファイルではありません。CSVかUTF-8のテキストで保存してください。',
    '這不是文字檔。請另存為 CSV 或 UTF-8 文字檔。',
  ],
  workbook: [
    'This is a workbook. Save its sheet as CSV.',
    '表計算ブックは読めません。CSVで保存してください。',
    '這是試算表活頁簿。請另存為 CSV。',
  ],
  damaged: [
    'The file is damaged or cut short.',
    'ファイルが壊れているか、途中で切れています。',
    '檔案已損壞或不完整。',
  ],
  damagedLine: [
    'The file is damaged or cut short at line {detail}.',
    '{detail}行目でファイルが壊れているか、途中で切れています。',
    '檔案在第{detail}行損壞或中斷。',
  ],
  strayQuote: [
    'A quotation mark in row {detail} has no partner.',
    '{detail}行目の引用符が対になっていません。',
    '第{detail}列的引號沒有成對。',
  ],
  noHeadings: [
    'No row of headings was found. One column must be headed “Name”.',
    '見出し行が見つかりません。「カード名」の列が必要です。',
    '找不到標題列。必須有一欄的標題是「卡名」。',
  ],
  noCards: ['No cards were found in it.', 'カードが見つかりませんでした。', '找不到任何卡片。'],
  noDeck: ['No deck was found in it.', 'デッキが見つかりませんでした。', '找不到牌組。'],
  ids: [
    'This list holds card ids, not names. Export it again with names.',
    'このリストにはカード名ではなくIDが書かれています。カード名で書き出し直してください。',
    '這份清單只有卡片編號，沒有卡名。請改用卡名重新匯出。',
  ],
  badAddress: ['An address starts with https://.', 'URLはhttps://で始めてください。', '網址須以 https:// 開頭。'],
  unreachable: [
    'It could not be fetched. You may be offline, or the site may not let apps read it: download the file and import that.',
    '取得できませんでした。オフラインか、サイトがアプリからの読み込みを許可していません。ファイルを保存して読み込んでください。',
    '無法取得。可能是離線，或網站不允許應用程式讀取：請下載檔案後再匯入。',
  ],
  notSaved: [
    'This device would not store it. Its storage may be full or blocked.',
    '保存できませんでした。容量不足か、保存が許可されていない可能性があります。',
    '無法儲存。儲存空間可能已滿或遭到封鎖。',
  ],
  notLoaded: [
    'This device’s storage could not be read.',
    '保存データを読み込めませんでした。',
    '無法讀取此裝置的儲存資料。',
  ],
  search: ['Search by name', 'カード名で検索', '以卡名搜尋'],
  any: ['Any', 'すべて', '不限'],
  found: ['{n} found', '{n}件', '找到 {n} 張'],
  more: ['Show more', 'もっと見る', '顯示更多'],
  newCard: ['New card', '新規カード', '新增卡片'],
  card: ['Card', 'カード', '卡片'],
  name: ['Name', 'カード名', '卡名'],
  text: ['Text', 'テキスト', '敘述'],
  explain: ['Open in the effect reader', '「効果の読み方」で開く', '用「效果解讀」開啟'],
  flags: ['Also', 'そのほか', '其他'],
  choose: ['Change…', '変更…', '變更…'],
  edited: ['edited', '編集済み', '已編輯'],
  typed: ['typed in play', '対戦中に入力', '對戰中輸入'],
  whole: ['A whole number, up to {max}.', '{max}までの整数を入力してください。', '請輸入不超過 {max} 的整數。'],
  taken: ['Another card has this name.', '同じ名前のカードがすでにあります。', '已有同名的卡片。'],
  save: ['Save', '保存', '儲存'],
  saved: ['Saved', '保存済み', '已儲存'],
  howToUse: [
    'To play with it, choose it in a game’s menu.',
    '対戦中のメニューで選ぶと使えます。',
    '在對戰的選單中選擇即可使用。',
  ],
  forget: ['Remove my version', '自分の入力を削除', '刪除我輸入的內容'],
  clear: ['Remove imported cards', '読み込んだカードを削除', '刪除匯入的卡片'],
  clearWhy: [
    'Your edits, typed cards and decks stay.',
    '編集したカード、入力したカード、デッキは残ります。',
    '編輯過的卡片、輸入的卡片與牌組會保留。',
  ],
  list: ['Deck list', 'デッキリスト', '牌組清單'],
  listHint: [
    'Paste or type a list, one card a line:\n4 Card name\nCard name ×3',
    'リストを貼り付けるか、1行に1種類ずつ入力：\n4 カード名\n《カード名》×3',
    '貼上清單，或每行輸入一種卡：\n4 卡名\n卡名 3張',
  ],
  openFile: ['Open a file', 'ファイルを開く', '開啟檔案'],
  newDeck: ['New deck', '新しいデッキ', '新牌組'],
  savedDecks: ['Your decks', '保存したデッキ', '我的牌組'],
  deckName: ['Deck name', 'デッキ名', '牌組名稱'],
  untitled: ['Deck {n}', 'デッキ{n}', '牌組 {n}'],
  format: ['Deck size', 'デッキの枚数', '牌組張數'],
  export: ['Export', '書き出す', '匯出'],
  delete: ['Delete', '削除', '刪除'],
  bringBack: ['Bring back the unsaved list', '未保存のリストに戻す', '取回未儲存的清單'],
  legal: ['No rule is broken', 'ルール違反はありません', '沒有違反規則'],
  partly: ['No broken rule found so far', '確認できた範囲では違反なし', '目前檢查的部分沒有違規'],
  broken: ['{n} {n|rule is|rules are} broken', 'ルール違反が{n}件あります', '違反 {n} 項規則'],
  unread: ['Not understood, so not counted', '読み取れず、枚数に含めていない行', '無法辨識，未計入張數'],
  line: ['Line {n}', '{n}行目', '第 {n} 行'],
  headings: [
    'Read as titles, headings or totals: {n}',
    'タイトル・見出し・合計として読んだ行：{n}',
    '視為標題或合計的行：{n}',
  ],
  outside: ['Outside the deck', 'デッキの外', '牌組以外'],
  unknown: ['Not in your library', 'ライブラリにありません', '卡片庫中沒有這張卡'],
  meant: ['Did you mean', 'もしかして', '是不是'],
  noFigures: [
    'Import cards to see the mana curve and the shield trigger odds',
    'カードを読み込むとマナカーブとS・トリガー率を表示します',
    '匯入卡片即可查看費用曲線與護盾觸發機率',
  ],
  restricted: ['Restricted list', '殿堂リスト', '禁限卡表'],
  notRestricted: [
    'Restrictions were not checked: no list is loaded.',
    '殿堂リストが未登録のため、制限は確認していません。',
    '尚未登錄禁限卡表，因此未檢查禁限。',
  ],
  restrictedOn: [
    'Restrictions checked against your list of {date}, by name as written.',
    '{date}付の殿堂リストと、書かれたカード名で照合しました。',
    '已依 {date} 的禁限卡表，按所寫卡名比對。',
  ],
  restrictedUnread: [
    '{n} {n|line|lines} of the restricted list not understood.',
    '殿堂リストの{n}行を読み取れませんでした。',
    '禁限卡表有 {n} 行無法辨識。',
  ],
  restrictedHow: [
    'Put names under the headings “Banned”, “One copy” and “Not together”, in the language of your decks.',
    '「プレミアム殿堂」「殿堂」「コンビ」の見出しの下に、デッキと同じ言語でカード名を書きます。',
    '在「禁止」「限制」「組合禁止」標題下，以與牌組相同的語言寫上卡名。',
  ],
  restrictedHint: [
    'Banned\nCard name\n\nOne copy\nCard name\n\nNot together\nCard name + Card name',
    'プレミアム殿堂\nカード名\n\n殿堂\nカード名\n\nコンビ\nカード名 + カード名',
    '禁止\n卡名\n\n限制\n卡名\n\n組合禁止\n卡名 + 卡名',
  ],
  restrictedCounts: [
    'Banned: {banned} · One copy: {single} · Not together: {apart}',
    'プレミアム殿堂{banned}、殿堂{single}、コンビ{apart}',
    '禁止 {banned}、限制 {single}、組合 {apart}',
  ],
  date: ['Date of the list', 'リストの日付', '卡表日期'],
});

export const figure = (n: number): string => n.toLocaleString(language());

/** A string is the player's own text, or the same in every language. */
export const said = (text: Text | string): string => (typeof text === 'string' ? text : inLanguage(text));

export const remark = ({ text, blanks }: Remark): string => fill(text, blanks);

export const limits = (): Record<string, string | number> => ({
  file: MAX_FILE / MEGABYTE,
  unpacked: MAX_UNPACKED / MEGABYTE,
  cards: figure(MAX_CARDS),
  lines: figure(MAX_LIST_LINES),
  list: MAX_LIST_LENGTH / 1000,
  name: MAX_NAME,
});

export function refusal({ refused, file, detail = '' }: Refused): string {
  // A detail that the sentence has no blank for follows it.
  const why = t(refused, { ...limits(), detail });
  return `${file ? `${file}: ` : ''}${why}${why.includes(detail) ? '' : ` (${detail})`}`;
}
