// Rulings on declarations, blocks and breaks.
import { STAND_INS } from '../../rules/tools';
import {
  attacker,
  begin,
  breaks,
  card,
  declare,
  drop,
  FINISH,
  goTo,
  instead,
  NEXT,
  note,
  send,
  shift,
  whole,
} from './plays';
import type { Scenario } from './scenario';

const DOUBLE = attacker({ abilities: ['double-breaker'] });
const BEFORE_BREAK = [DOUBLE, goTo('before-break'), note('p2', 'X', 'before-break')];

export const attacks: Record<string, Scenario> = {
  'qa-41804': {
    tool: 'attack',
    setup: { light: false },
    board: [attacker(), shift('p2', 'deck', 'mana', 3), goTo('defender-window')],
    moves: [
      {
        say: [
          'With 3 mana cards, Ninja Strike 4 may still be declared.',
          'マナが3枚でも、ニンジャ・ストライク4を宣言できます。',
          '即使魔力只有3張，仍可宣告忍者奇襲4。',
        ],
        play: [declare('p2', 'ninja-strike', 'X', { ninjaMana: 4 })],
        tries: [begin('X'), '112.3c'],
        next: ['X'],
      },
      {
        say: [
          'There are still 3 when it resolves, so X stays in hand.',
          '解決時も3枚のままなので、Xは手札に残ります。',
          '處理時仍是3張，因此X留在手牌。',
        ],
        play: [begin('X', { fails: true })],
        inPlay: ['A'],
        counts: { p2: { hand: 5 } },
      },
    ],
  },
  'qa-45607': {
    tool: 'attack',
    board: [attacker(), shift('p2', 'shields', 'hand', 5), goTo('defender-window')],
    moves: [
      {
        say: [
          'Revolution 0 Trigger X is declared. It must now be used, even though it says “may”.',
          '革命0トリガーXを宣言。「してもよい」とあっても、宣言したら必ず使います。',
          '宣告革命零觸發X。即使寫著「可以」，宣告後就必須使用。',
        ],
        play: [declare('p2', 'revolution-0', 'X')],
        tries: [drop('X'), 'qa 45607'],
      },
    ],
  },
  'ruling-701-26': {
    tool: 'attack',
    board: [attacker({ abilities: ['replaces-leaving'] }), NEXT],
    moves: [
      {
        say: [
          'Revolution Change X resolves, but A would flip instead of leaving.',
          '革命チェンジXを解決しますが、Aは離れるかわりに裏返る能力を持ちます。',
          '處理革命交替X，但A會以翻面代替離開。',
        ],
        play: [declare('p1', 'revolution-change', 'X'), begin('X')],
        inPlay: ['A'],
      },
      {
        say: [
          'The swap fails. Nothing flips, and A goes on attacking.',
          '入れ替えは失敗します。裏返らず、Aが攻撃を続けます。',
          '交換失敗。不會翻面，A繼續攻擊。',
        ],
        play: [instead('stays'), goTo('block')],
        inPlay: ['A'],
        step: 'block',
      },
    ],
  },
  'qa-40435': {
    tool: 'attack',
    board: [attacker({ triggers: ['attacks'] }), NEXT],
    moves: [
      {
        say: [
          'Invasions X and Y are declared together. They and A’s ability go in any order.',
          '侵略XとYを同時に宣言。Aの能力と合わせて好きな順番で解決します。',
          '同時宣告侵略X與Y。連同A的能力可依任意順序處理。',
        ],
        play: [declare('p1', 'invasion', 'X'), declare('p1', 'invasion', 'Y')],
        next: ['A', 'X', 'Y'],
      },
      {
        say: [
          'X, then A’s ability, then Y. The attack goes on.',
          'X、Aの能力、Yの順に解決。攻撃は続きます。',
          '依序處理X、A的能力、Y。攻擊繼續。',
        ],
        play: [begin('X'), whole('A'), begin('Y')],
        inPlay: ['Y'],
        step: 'attacker-window',
      },
    ],
  },
  'qa-40437': {
    tool: 'attack',
    board: [attacker(), NEXT, declare('p1', 'invasion', 'X')],
    moves: [
      {
        say: [
          'Invasion X resolves. Invasion Y now fits, but it is too late to declare it.',
          '侵略Xを解決。侵略Yの条件を満たしても、もう宣言できません。',
          '處理侵略X。即使現在符合侵略Y的條件，也無法再宣告。',
        ],
        play: [begin('X')],
        tries: [declare('p1', 'invasion', 'Y'), '506.3b'],
      },
    ],
  },
  'qa-42940': {
    tool: 'attack',
    board: [attacker(), NEXT],
    moves: [
      {
        say: [
          'Invasion X is declared. It cannot be withdrawn.',
          '侵略Xを宣言。取り消すことはできません。',
          '宣告侵略X。無法撤回。',
        ],
        play: [declare('p1', 'invasion', 'X')],
        tries: [drop('X'), 'qa 45607'],
      },
    ],
  },
  'ruling-506-3a': {
    tool: 'attack',
    board: [attacker(), NEXT],
    moves: [
      {
        say: [
          'A evolves into X as it attacks. X’s “when it attacks” does not trigger: that moment has passed.',
          '攻撃中のAがXに進化。攻撃した時点は過ぎているので、Xの「攻撃する時」は誘発しません。',
          '攻擊中的A進化成X。宣告攻擊的時點已過，X攻擊時的能力不會觸發。',
        ],
        play: [declare('p1', 'invasion', 'X', { triggers: ['attacks'] }), begin('X')],
        inPlay: ['X'],
        waiting: [],
      },
    ],
  },
  'ruling-507-2c': {
    tool: 'attack',
    board: [
      attacker({ triggers: ['not-blocked'] }),
      { type: 'describe', card: STAND_INS.blocker, face: { name: 'B' } },
      goTo('block'),
    ],
    moves: [
      {
        say: ['B blocks and is then removed.', 'Bがブロックした後、バトルゾーンを離れます。', 'B阻擋後離開戰鬥場。'],
        play: [{ type: 'block', cards: [STAND_INS.blocker] }, send('p2', 'hand', 'B')],
        step: 'cut-short',
      },
      {
        say: [
          'A stays blocked: no break, and no “not blocked” ability.',
          'Aはブロックされたままです。ブレイクせず、「ブロックされなかった時」も誘発しません。',
          'A仍是被阻擋狀態：不擊破護盾，未被阻擋時的能力也不會觸發。',
        ],
        play: [NEXT],
        step: 'end',
        waiting: [],
        counts: { p2: { shields: 5 } },
      },
    ],
  },
  'ruling-509-2c': {
    tool: 'attack',
    board: [attacker({ abilities: ['double-breaker', 'triple-breaker'] })],
    moves: [
      {
        say: [
          'A has Double and Triple Breaker. It cannot break just one.',
          'AはW・ブレイカーとT・ブレイカーを持ちます。1つだけのブレイクはできません。',
          'A有雙重與三重擊破者，不能只擊破1個。',
        ],
        play: [goTo('choose-shields')],
        tries: [{ type: 'choose-shields', count: 1 }, '509.2c'],
      },
      {
        say: ['Its controller picks Double Breaker.', 'W・ブレイカーを選びます。', '選擇雙重擊破者。'],
        play: [{ type: 'choose-shields', count: 2 }, NEXT],
        counts: { p2: { shields: 3 } },
      },
    ],
  },
  'ruling-509-4c': {
    tool: 'attack',
    board: BEFORE_BREAK,
    moves: [
      {
        say: [
          'Two shields are chosen. Before the break, X removes A.',
          'シールドを2つ選んだ後、ブレイクの前にXでAが離れます。',
          '選好2面護盾後，X在擊破前讓A離開。',
        ],
        play: [begin('X'), send('p1', 'hand', 'A'), FINISH],
        step: 'before-break',
      },
      {
        say: ['The chosen shields still break.', '選んだシールドはブレイクされます。', '選好的護盾仍會被擊破。'],
        play: [NEXT],
        counts: { p2: { shields: 3 } },
      },
    ],
  },
  'qa-43863': {
    tool: 'attack',
    board: BEFORE_BREAK,
    moves: [
      {
        say: [
          'Before the break, X skips the rest of the turn. The chosen shields do not break.',
          'ブレイクの前にXでターンの残りをとばします。選んだシールドはブレイクされません。',
          'X在擊破前跳過剩餘回合。選好的護盾不會被擊破。',
        ],
        play: [begin('X'), { type: 'skip-turn' }],
        counts: { p2: { shields: 5 } },
      },
    ],
  },
  'ruling-603-7b': {
    tool: 'attack',
    board: [DOUBLE, goTo('before-break'), note('p1', 'X', 'before-break'), note('p1', 'Y', 'before-break')],
    moves: [
      {
        say: [
          'Before the break, X starts a new break, and a third ability triggers. It goes ahead of Y.',
          'ブレイクの前にXで新たなブレイクが始まり、3つ目の能力が誘発。それがYより先です。',
          'X在擊破前開始新的擊破，觸發第3個能力。它比Y先處理。',
        ],
        play: [begin('X'), breaks('p2', 1, { before: true })],
        tries: [begin('Y'), '603.7b'],
        next: ['before-break'],
      },
      {
        say: [
          'The third has resolved, and the new break happens. Now Y.',
          '3つ目を解決し、新たなブレイクを行いました。次はYです。',
          '第3個處理完畢並進行新的擊破，接著是Y。',
        ],
        play: [whole('before-break'), NEXT, FINISH],
        next: ['Y'],
        counts: { p2: { shields: 4 } },
      },
      {
        say: ['The original break comes last.', '最初のブレイクは最後に行います。', '最初的擊破最後進行。'],
        play: [whole('Y'), NEXT],
        counts: { p2: { shields: 2 } },
      },
    ],
  },
  'ruling-112-3b': {
    tool: 'attack',
    setup: { light: false },
    board: [DOUBLE, shift('p2', 'hand', 'graveyard', 5)],
    moves: [
      {
        say: [
          'Strike Back X is broken along with the card to pay for it. X is not in hand yet, so it cannot be used.',
          'S・バックのXと捨てるカードが同時にブレイクされます。Xはまだ手札になく、使えません。',
          '攻擊反彈X與要棄的卡同時被擊破。X還不在手牌，無法使用。',
        ],
        play: [goTo('shield-abilities')],
        tries: [note('p2', 'X', 'strike-back'), '112.3b'],
      },
    ],
  },
  'ruling-701-14b': {
    tool: 'attack',
    board: [attacker({ triggers: ['attacks'], power: 2000 }), { type: 'aim', target: STAND_INS.target }],
    moves: [
      {
        say: [
          'A attacks a creature, and its ability puts a shield into hand.',
          'Aがクリーチャーを攻撃し、その能力でシールドを手札に加えます。',
          'A攻擊生物，並以能力將護盾加入手牌。',
        ],
        play: [begin('A'), breaks('p1', 1, { unbroken: true }), NEXT, FINISH],
        counts: { p1: { shields: 4 } },
      },
      {
        say: [
          'That was not a break, so Kirifudash cannot be used.',
          'ブレイクではないので、キリフダッシュは使えません。',
          '那不是擊破，因此無法使用王牌衝刺。',
        ],
        play: [goTo('compare'), { type: 'outcome', outcome: 'attacker' }, goTo('end')],
        tries: [declare('p1', 'kirifudash', 'X'), '701.14b'],
      },
    ],
  },
  'wiki-note-e': {
    tool: 'attack',
    board: [attacker(), NEXT],
    moves: [
      {
        say: [
          'A untaps. The attack goes on and breaks a shield.',
          'Aがアンタップします。攻撃は続き、シールドをブレイクします。',
          'A重置。攻擊繼續並擊破護盾。',
        ],
        play: [{ type: 'tap', cards: [STAND_INS.attacker], tapped: false }, goTo('end')],
        counts: { p2: { shields: 4 } },
        holds: (state) => !card(state, 'A')?.tapped,
      },
      {
        say: [
          'Being untapped, it may attack again.',
          'アンタップしているので、もう一度攻撃できます。',
          '因為已重置，可以再次攻擊。',
        ],
        play: [NEXT, { type: 'attack', attacker: STAND_INS.attacker, pace: 'guided' }],
        step: 'declare',
      },
    ],
  },
};
