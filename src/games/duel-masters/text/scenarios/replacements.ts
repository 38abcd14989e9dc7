// Rulings on "instead".
import { topIs } from '../../rules/frames';
import { prevailing } from '../../rules/replacement';
import type { State } from '../../rules/state';
import { battle, begin, card, creature, FINISH, free, idOf, instead, mark, NEXT, note, send, shift } from './plays';
import type { Play, Scenario } from './scenario';

const asks = (state: State): boolean => state.frames.some((frame) => frame.kind === 'event' && !frame.replaced);

/** Y is an evolution that would not leave in the ordinary way. */
const PILE: Play[] = [
  creature('p2', 'Y', { abilities: ['replaces-leaving'] }),
  (state) => ({ type: 'stack', card: idOf(state, 'Y'), from: 'deck' }),
];

const REPLACED_DRAW: Play[] = [
  { type: 'event', event: 'draw' },
  instead('stays'),
  shift('p1', 'deck', 'hand', 2),
  shift('p1', 'hand', 'graveyard'),
  NEXT,
];

export const replacements: Record<string, Scenario> = {
  'wiki-basic-2': {
    tool: 'order',
    board: [creature('p1', 'X'), creature('p2', 'Y', { abilities: ['replaces-leaving'] }), battle('X', 'Y')],
    moves: [
      {
        say: [
          'X replaces the battle with destroying Y. That cannot be replaced again.',
          'XがバトルをYの破壊に置換します。それをさらに置換することはできません。',
          'X將戰鬥置換為破壞Y。這無法再被置換。',
        ],
        play: [{ type: 'event', event: 'battle' }, instead('stays'), send('p2', 'graveyard', 'Y')],
        tries: [instead('stays'), '101.5'],
        inPlay: ['X'],
      },
    ],
  },
  'wiki-basic-3': {
    tool: 'order',
    board: ['X', 'Y'].map((name) => creature('p2', name, { abilities: ['replaces-destruction'] })),
    moves: [
      {
        say: [
          'Savers X and Y would be destroyed together.',
          'セイバーのXとYが同時に破壊されようとしています。',
          '救星X與Y即將同時被破壞。',
        ],
        play: [send('p2', 'graveyard', 'X', 'Y')],
        holds: asks,
      },
      {
        say: [
          'X is destroyed in Y’s place. That cannot be replaced again, so only Y stays.',
          'YのかわりにXを破壊します。それをさらに置換することはできず、Yだけが残ります。',
          '破壞X來代替Y。這無法再被置換，只有Y留在場上。',
        ],
        play: [instead('stays'), send('p2', 'graveyard', 'X')],
        tries: [instead('stays'), '101.5'],
        inPlay: ['Y'],
      },
    ],
  },
  'wiki-advanced-2': {
    tool: 'order',
    board: [creature('p2', 'Y', { power: 9000, abilities: ['replaces-leaving'] })],
    moves: [
      {
        say: [
          'Y falls to power 0 and would be destroyed.',
          'Yのパワーが0になり、破壊されようとしています。',
          'Y的力量變成0，即將被破壞。',
        ],
        play: [mark('Y', { power: -9000 })],
        holds: asks,
      },
      {
        say: [
          'Staying instead costs nothing, so it stays, at power 0.',
          '代償なしでとどまれるので、パワー0のまま残ります。',
          '留下不需代價，因此它以力量0留在場上。',
        ],
        play: [{ type: 'replace', to: 'stays', free: true }, NEXT],
        inPlay: ['Y'],
        holds: (state) => !asks(state),
      },
    ],
  },
  'wiki-advanced-3': {
    tool: 'order',
    board: [creature('p2', 'Y', { power: 5000, abilities: ['replaces-destruction'] }), mark('Y', { power: -5000 })],
    moves: [
      {
        say: [
          'Y, at power 0, pays a shield instead of being destroyed. It is still at 0.',
          'パワー0のYは破壊のかわりにシールドを支払います。パワーは0のままです。',
          '力量0的Y支付護盾來代替破壞。力量仍是0。',
        ],
        play: [instead('stays'), shift('p2', 'shields', 'graveyard'), NEXT],
        holds: asks,
      },
      {
        say: ['So it is destroyed again.', 'そのため、再び破壊されます。', '因此再次被破壞。'],
        play: [NEXT],
        inPlay: [],
        counts: { p2: { shields: 4 } },
      },
    ],
  },
  'qa-42391': {
    tool: 'order',
    board: [...PILE, note('p1', 'X')],
    moves: [
      {
        say: [
          'X would move several of Y’s cards. Y’s replacement applies, and X does no more to them.',
          'XがYの構成カードを複数動かそうとします。Yの置換効果を適用し、Xはそれ以上何もしません。',
          'X要移動Y的多張構成卡。適用Y的置換效果後，X不再影響這些卡。',
        ],
        play: [
          begin('X'),
          (state) => ({ type: 'peel', card: idOf(state, 'Y'), index: 0, to: 'hand' }),
          instead('stays'),
          NEXT,
          FINISH,
        ],
        holds: (state) => card(state, 'Y')?.under?.length === 1,
      },
    ],
  },
  'ruling-813-1a': {
    tool: 'order',
    board: [...PILE, { type: 'event', event: 'other' }],
    moves: [
      {
        say: [
          'Another replacement removes Star Evolution Y. It cannot use its own, so the whole pile leaves.',
          '別の置換効果でスター進化のYが離れます。自身の置換効果は使えず、下のカードも離れます。',
          '星進化Y因其他置換效果離開。它無法使用自身的置換效果，整疊一起離開。',
        ],
        play: [instead('stays'), send('p2', 'graveyard', 'Y')],
        tries: [instead('top-card'), '101.5'],
        counts: { p2: { graveyard: 2 } },
      },
    ],
  },
  'ruling-609-8a': {
    tool: 'order',
    board: [note('p1', 'X')],
    moves: [
      {
        say: [
          'X casts Charger Y. Both replace where Y goes.',
          'Xの効果でチャージャーのYを唱えます。どちらもYの行き先を置換します。',
          'X詠唱突進者Y。兩者都要置換Y的去處。',
        ],
        play: [
          begin('X'),
          free('p1', 'Y', { kind: 'spell', abilities: ['charger'] }),
          { type: 'event', event: 'spell' },
          { type: 'claim', by: 'p1' },
          { type: 'claim', by: 'spell' },
        ],
        holds: (state) => prevailing(state, topIs(state, 'event')!) === 'spell',
      },
      {
        say: [
          'The spell’s own replacement wins: it goes to mana.',
          '呪文自身の置換効果が優先され、マナゾーンに置かれます。',
          '咒文自身的置換效果優先，放到魔力區。',
        ],
        play: [instead('mana'), NEXT, FINISH, FINISH],
        counts: { p1: { mana: 1, graveyard: 0 } },
      },
    ],
  },
  'ruling-114-4a': {
    tool: 'order',
    board: [free('p1', 'X', { kind: 'spell' })],
    moves: [
      {
        say: [
          'X’s first draw is replaced: draw 2, discard 1.',
          'Xの1枚目のドローを置換し、2枚引いて1枚捨てます。',
          'X的第1次抽牌被置換：抽2張、棄1張。',
        ],
        play: REPLACED_DRAW,
        counts: { p1: { hand: 5 } },
      },
      {
        say: [
          'So is the second, as each draw is its own event. Then comes X’s own discard.',
          '2枚目も別のイベントとして置換します。その後、Xの効果で1枚捨てます。',
          '第2次抽牌是另一個事件，同樣置換。之後才因X棄1張。',
        ],
        play: [...REPLACED_DRAW, shift('p1', 'hand', 'graveyard'), FINISH],
        counts: { p1: { hand: 5, deck: 26 } },
      },
    ],
  },
};
