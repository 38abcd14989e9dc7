import type { Words } from '../core/text';
import { wording } from '../ui/language';

export const words = {
  player: ['Player {n}', 'プレイヤー{n}', '玩家{n}'],
  'log.started': ['The game began', 'ゲーム開始', '遊戲開始'],
  'log.allowed': ['A card allowed it: {why}', 'カードの効果で許可：{why}', '因卡片效果而允許：{why}'],
  'log.restarted': ['Started over', '最初からやり直し', '重新開始'],
  'log.shared': ['Opened a shared situation', '共有された状況を開いた', '開啟了分享的局面'],
  undo: ['Undo', '元に戻す', '復原'],
  redo: ['Redo', 'やり直す', '重做'],
  undoWhat: ['Undo: {what}', '元に戻す：{what}', '復原：{what}'],
  redoWhat: ['Redo: {what}', 'やり直す：{what}', '重做：{what}'],
  undone: ['Undone: {what}', '戻しました：{what}', '已復原：{what}'],
  menu: ['Menu', 'メニュー', '選單'],
  log: ['Log', 'ログ', '紀錄'],
  earlier: ['Show earlier', 'さらに前を表示', '顯示更早的紀錄'],
  rules: ['Rules', 'ルール', '規則'],
  home: ['Home', 'ホーム', '首頁'],
  layout: ['Layout', '表示', '版面'],
  face: ['Face to face', '対面', '面對面'],
  hand: ['In the hand', '手持ち', '手持'],
  names: ['Names', '名前', '名稱'],
  allow: ['A card allows it', 'カードの効果で可能', '卡片效果允許'],
  dismiss: ['Cancel', 'やめる', '取消'],
  wins: ['{name} wins', '{name}の勝ち', '{name}獲勝'],
  draw: ['A draw', '引き分け', '平手'],
  playOn: ['Play on', '続ける', '繼續遊戲'],
  rematch: ['Rematch', 'もう一戦', '再戰一局'],
  restart: ['Start over', '最初から', '重新開始'],
} satisfies Words;

export const t = wording(words);
