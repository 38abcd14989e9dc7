import type { Rulebook } from '../../../core/entry';
import { attack } from './entries/attack';
import { effects } from './entries/effects';
import { principles } from './entries/principles';
import { turn } from './entries/turn';
import { keywords } from './keywords';

export default {
  version: [
    'Comprehensive rules Ver.1.54 (2026-11-06)',
    '総合ゲームルール Ver.1.54（2026年11月6日）',
    '綜合規則 Ver.1.54（2026年11月6日）',
  ],
  firstGame: 'turn',
  // Topics stand before rulings, so a rule number that both list first opens the topic.
  chapters: [
    { title: ['The turn and winning', 'ターンと勝敗', '回合與勝負'], entries: turn },
    { title: ['Attacking', '攻撃', '攻擊'], entries: attack },
    { title: ['Principles and card text', '基本原則とテキストの読み方', '基本原則與卡牌敘述'], entries: principles },
    { title: ['Effects and their order', '効果と処理順', '效果與處理順序'], entries: effects },
    keywords,
  ],
  charts: [],
} satisfies Rulebook;
