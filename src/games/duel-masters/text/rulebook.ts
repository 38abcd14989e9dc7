import type { Rulebook } from '../../../core/entry';
import { charts } from './charts';
import { attack } from './entries/attack';
import { cardsAndZones } from './entries/cards-and-zones';
import { edition2010 } from './entries/edition-2010';
import { effects } from './entries/effects';
import { gettingStarted } from './entries/getting-started';
import { lastingEffects } from './entries/lasting-effects';
import { principles } from './entries/principles';
import { rulings2010 } from './entries/rulings-2010';
import { rulingsAttack } from './entries/rulings-attack';
import { rulingsOrder } from './entries/rulings-order';
import { rulingsText } from './entries/rulings-text';
import { shields } from './entries/shields';
import { specialCards } from './entries/special-cards';
import { turn } from './entries/turn';
import { keywords } from './keywords';

export default {
  version: [
    'Comprehensive rules Ver.1.54 (2026-11-06)',
    '総合ゲームルール Ver.1.54（2026年11月6日）',
    '綜合規則 Ver.1.54（2026年11月6日）',
  ],
  firstGame: 'first-game',
  // Topics stand before rulings, so a rule number that both list first opens the topic.
  chapters: [
    { title: ['Getting started', 'はじめに', '入門'], entries: gettingStarted },
    { title: ['The turn and winning', 'ターンと勝敗', '回合與勝負'], entries: turn },
    { title: ['Attacking', '攻撃', '攻擊'], entries: attack },
    { title: ['Shields', 'シールド', '護盾'], entries: shields },
    { title: ['Principles and card text', '基本原則とテキストの読み方', '基本原則與卡牌敘述'], entries: principles },
    { title: ['Effects and their order', '効果と処理順', '效果與處理順序'], entries: effects },
    {
      title: ['Replacement and continuous effects', '置換効果と継続的効果', '置換效果與持續效果'],
      entries: lastingEffects,
    },
    { title: ['Cards and zones', 'カードとゾーン', '卡牌與區域'], entries: cardsAndZones },
    { title: ['Special cards', '特別なカード', '特殊卡牌'], entries: specialCards },
    keywords,
    { title: ['The 2010 rules', '2010年のルール', '2010年的規則'], entries: edition2010 },
    { title: ['Rulings: card text', '裁定：テキスト', '裁定：卡牌敘述'], entries: rulingsText },
    { title: ['Rulings: order and replacement', '裁定：処理順と置換', '裁定：順序與置換'], entries: rulingsOrder },
    { title: ['Rulings: attacks', '裁定：攻撃', '裁定：攻擊'], entries: rulingsAttack },
    { title: ['Questions from 2010', '2010年のQ&A', '2010年的問答'], entries: rulings2010 },
  ],
  charts,
} satisfies Rulebook;
