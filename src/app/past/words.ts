import { wording } from '../../ui/language';

export const t = wording({
  title: ['Past games', '対戦履歴', '對戰紀錄'],
  none: [
    'No games yet. Every game you start is kept here.',
    'まだ対戦がありません。始めたゲームはすべてここに残ります。',
    '還沒有對戰。每場開始的遊戲都會保留在這裡。',
  ],
  unavailable: [
    'The browser’s storage cannot be read, so only unsaved games are listed.',
    'ブラウザの保存領域を読めないため、未保存のゲームだけを表示しています。',
    '無法讀取瀏覽器的儲存空間，只列出尚未儲存的對戰。',
  ],
  game: ['Game', 'ゲーム', '遊戲'],
  all: ['All', 'すべて', '全部'],
  versus: ['{p1} vs {p2}', '{p1} 対 {p2}', '{p1} 對 {p2}'],
  turn: ['Turn {n}', '{n}ターン目', '第{n}回合'],
  won: ['{name} won', '{name}の勝ち', '{name}獲勝'],
  series: ['Best of three {p1}–{p2}', '2本先取 {p1}–{p2}', '三戰兩勝 {p1}–{p2}'],
  more: ['More: {what}', 'その他：{what}', '更多：{what}'],
  older: ['Show older games', 'さらに前の対戦を表示', '顯示更早的對戰'],
  name: ['Title', 'タイトル', '標題'],
  resume: ['Resume', '続きから', '繼續對戰'],
  replay: ['Step through', '振り返る', '逐步回顧'],
  remove: ['Delete', '削除', '刪除'],
  removed: ['Deleted: {what}', '削除しました：{what}', '已刪除：{what}'],
  failed: [
    'The browser’s storage is full or unavailable. Nothing was changed.',
    'ブラウザの保存領域がいっぱいか、使えません。何も変更していません。',
    '瀏覽器的儲存空間已滿或無法使用。沒有任何變更。',
  ],
  damaged: ['A damaged game', '壊れたゲーム', '已損毀的對戰'],
  newer: ['A game from a newer version', '新しい版のゲーム', '較新版本的對戰'],
  kept: ['It is kept, and goes into exports.', '保管されており、書き出しにも含まれます。', '已保留，匯出時也會包含。'],

  wins: ['Wins', '勝利数', '勝場'],
  first: ['Went first', '先攻', '先攻'],
  second: ['Went second', '後攻', '後攻'],
  outOf: ['{won} of {played}', '{played}戦{won}勝', '{played}戰{won}勝'],

  previous: ['Previous touch', '前の操作', '上一步'],
  next: ['Next touch', '次の操作', '下一步'],
  position: ['Touch {n} of {all}', '操作 {n}／{all}', '第{n}步，共{all}步'],
  branch: ['Play from here', 'ここから対戦', '從這裡開始'],
  unreadableTouch: ['This touch cannot be read.', 'この操作は読み込めません。', '無法讀取這一步。'],

  backup: ['Backup', 'バックアップ', '備份'],
  backupNote: [
    'One file holds every game, card, deck and bookmark. Importing adds to what is here.',
    'すべての対戦・カード・デッキ・ブックマークを1つのファイルにします。読み込むと今のデータに追加されます。',
    '一個檔案包含所有對戰、卡片、牌組與書籤。匯入會加到現有資料中。',
  ],
  export: ['Export', '書き出す', '匯出'],
  import: ['Import', '読み込む', '匯入'],
  working: ['Working… {n}%', '処理中… {n}%', '處理中… {n}%'],
  partial: [
    'Stored data could not be read, so the file is incomplete. Play that is not saved yet is in it.',
    '保存データを読めなかったため、ファイルは不完全です。未保存の対戦は含まれています。',
    '無法讀取已儲存的資料，因此檔案不完整。尚未儲存的對戰已包含在內。',
  ],
  exportFailed: ['The file could not be made: {why}', 'ファイルを作れませんでした：{why}', '無法建立檔案：{why}'],
  persisted: [
    'The browser has promised to keep this data.',
    'ブラウザはこのデータを自動では消しません。',
    '瀏覽器不會自動清除這些資料。',
  ],
  evictable: [
    'The browser may clear this data when space runs short. Install the app, or export now and then.',
    '容量が不足するとブラウザがデータを消すことがあります。インストールするか、ときどき書き出してください。',
    '空間不足時瀏覽器可能清除資料。請安裝應用程式，或定期匯出。',
  ],
  imported: [
    'Imported. Games: {added} new, {updated} updated, {known} already here.',
    '読み込みました。対戦：新規{added}件、更新{updated}件、登録済み{known}件。',
    '匯入完成。對戰：新增{added}場、更新{updated}場、已存在{known}場。',
  ],
  withExtras: [
    'Its cards, decks and bookmarks are here too.',
    'カード・デッキ・ブックマークも読み込みました。',
    '卡片、牌組與書籤也已匯入。',
  ],
  forked: [
    '{n} {n|game|games} went differently in the file, so both versions are kept.',
    '{n}件はファイルと内容が異なるため、両方を残しました。',
    '有{n}場與檔案中的進行不同，兩個版本都已保留。',
  ],
  skipped: [
    '{n} could not be read when the file was made, and {n|was|were} left out.',
    '{n}件は書き出した時点で読めなかったため、除きました。',
    '有{n}場在匯出時就無法讀取，已略過。',
  ],
  unchanged: ['{why} Nothing was changed.', '{why}何も変更していません。', '{why}沒有任何變更。'],
  'refused.oversized': [
    'The file is over the limit of {fileMB} MB.',
    'ファイルが上限の{fileMB} MBを超えています。',
    '檔案超過{fileMB} MB的上限。',
  ],
  'refused.unpacksOversized': [
    'Unpacked, the file is over the limit of {gameMB} MB a game or {unpackedMB} MB in all.',
    '展開後のサイズが上限（1ゲーム{gameMB} MB、合計{unpackedMB} MB）を超えています。',
    '解壓縮後超過上限（每場{gameMB} MB，合計{unpackedMB} MB）。',
  ],
  'refused.foreign': [
    'This is not a Tableside backup.',
    'Tablesideのバックアップではありません。',
    '這不是Tableside的備份檔。',
  ],
  'refused.newer': [
    'This backup is from a newer Tableside. Update first.',
    '新しい版のTablesideのバックアップです。先に更新してください。',
    '此備份來自較新版的Tableside，請先更新。',
  ],
  'refused.damaged': [
    'This backup is damaged or cut short.',
    'バックアップが壊れているか、途中で切れています。',
    '備份檔已損毀或不完整。',
  ],
  'refused.damagedGame': [
    'Game {n} in this backup is damaged.',
    'バックアップの{n}件目の対戦が壊れています。',
    '備份中的第{n}場對戰已損毀。',
  ],
});
