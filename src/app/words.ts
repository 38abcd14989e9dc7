import { wording } from '../ui/language';

export const t = wording({
  tagline: [
    'The cards stay on the table. This keeps count and knows the rules.',
    'カードは机の上に。数とルールはおまかせ。',
    '卡片留在桌上，計數與規則交給它。',
  ],
  newGame: ['New game', '新しいゲーム', '新遊戲'],
  resume: ['Resume', '続きから', '繼續對戰'],
  turn: ['{game}, turn {n}', '{game}・{n}ターン目', '{game}・第{n}回合'],
  rules: ['Rules', 'ルール', '規則'],
  games: ['Past games', '対戦履歴', '對戰紀錄'],
  cards: ['Cards', 'カード', '卡片'],
  decks: ['Decks', 'デッキ', '牌組'],
  notLoaded: [
    'The game could not be loaded. Check the connection, then touch here.',
    'ゲームを読み込めませんでした。通信を確認して、ここをタップしてください。',
    '無法載入遊戲。請確認連線後點這裡。',
  ],
  unofficial: [
    'Unofficial. No account, no server, no tracking.',
    '非公式アプリです。アカウント・サーバー・追跡はありません。',
    '非官方應用程式。沒有帳號、伺服器或追蹤。',
  ],
});
