// Rulings on what triggers, and what resolves first.
import {
  battle,
  begin,
  breaks,
  creature,
  FINISH,
  free,
  mark,
  NEXT,
  note,
  send,
  shieldTrigger,
  shift,
  whole,
} from './plays';
import type { Scenario } from './scenario';

export const order: Record<string, Scenario> = {
  'qa-34200': {
    tool: 'order',
    board: [creature('p2', 'Y', { triggers: ['shield-leaves'] })],
    moves: [
      {
        say: [
          'A broken shield triggers Y, and holds shield trigger X. X goes first.',
          'シールドが離れてYが誘発し、S・トリガーXも宣言。Xが先です。',
          '護盾離開而觸發Y，同時宣告護盾觸發X。X先處理。',
        ],
        // After a break of one shield its trigger starts by itself, which would hide why Y waits.
        play: [shift('p2', 'shields', 'hand'), shieldTrigger('p2', 'X')],
        tries: [begin('Y'), '101.4a'],
        next: ['X'],
        waiting: ['X', 'Y'],
      },
      {
        say: ['X has resolved. Now Y.', 'Xを解決しました。次はYです。', 'X處理完畢，接著是Y。'],
        play: [whole('X')],
        next: ['Y'],
      },
    ],
  },
  'qa-45592': {
    tool: 'order',
    board: [creature('p1', 'Y', { triggers: ['enemy-enters'] })],
    moves: [
      {
        say: [
          'The other player’s X enters and triggers the turn player’s Y. Y goes first.',
          '非ターン・プレイヤーのXが出て、ターン・プレイヤーのYも誘発。Yが先です。',
          '非回合玩家的X出場，觸發回合玩家的Y。Y先處理。',
        ],
        play: [free('p2', 'X', { triggers: ['enters'] })],
        next: ['Y'],
      },
      {
        say: ['Y has resolved. Now X.', 'Yを解決しました。次はXです。', 'Y處理完畢，接著是X。'],
        play: [whole('Y')],
        next: ['X'],
      },
    ],
  },
  'ruling-101-4a': {
    tool: 'order',
    board: [note('p1', 'A'), note('p1', 'B')],
    moves: [
      {
        say: [
          'Resolving A triggers C. It waits until A is over.',
          'Aの解決中にCが誘発。Aが終わるまで待機します。',
          '處理A時觸發C。C要等A處理完畢。',
        ],
        play: [begin('A'), note('p1', 'C')],
        next: [],
      },
      {
        say: [
          'A has resolved. B and C go in either order.',
          'Aを解決しました。BとCは好きな順番で解決します。',
          'A處理完畢。B與C可依任意順序處理。',
        ],
        play: [FINISH],
        next: ['B', 'C'],
      },
    ],
  },
  'ruling-101-4c': {
    tool: 'order',
    board: [note('p2', 'X'), note('p2', 'Y')],
    moves: [
      {
        say: [
          'Resolving X triggers the turn player’s Z, which goes ahead of Y.',
          'Xの解決中にターン・プレイヤーのZが誘発。ZがYより先です。',
          '處理X時觸發回合玩家的Z。Z比Y先處理。',
        ],
        play: [begin('X'), note('p1', 'Z'), FINISH],
        next: ['Z'],
      },
      {
        say: ['Z has resolved. Now Y.', 'Zを解決しました。次はYです。', 'Z處理完畢，接著是Y。'],
        play: [whole('Z')],
        next: ['Y'],
      },
    ],
  },
  'qa-40961': {
    tool: 'order',
    board: [note('p1', 'X', 'enters')],
    moves: [
      {
        say: [
          'X breaks two opposing shields. One holds shield trigger Y, which interrupts X.',
          'Xが相手のシールドを2つブレイク。S・トリガーYがXに割り込みます。',
          'X擊破對手2面護盾。護盾觸發Y插入X的處理。',
        ],
        play: [begin('X'), breaks('p2', 2), shieldTrigger('p2', 'Y')],
        next: ['Y'],
      },
      {
        say: [
          'Y resolves in full. X is still unfinished.',
          'Yを最後まで解決します。Xはまだ途中です。',
          'Y完整處理完畢。X仍在處理中。',
        ],
        play: [whole('Y')],
        waiting: ['X'],
        counts: { p1: { shields: 5 }, p2: { shields: 3 } },
      },
      {
        say: [
          'Only now does X break two of its owner’s shields.',
          'その後で、Xが自分のシールドを2つブレイクします。',
          '之後X才擊破自己的2面護盾。',
        ],
        play: [breaks('p1', 2), NEXT, FINISH],
        waiting: [],
        counts: { p1: { shields: 3 } },
      },
    ],
  },
  'ruling-101-4g-1': {
    tool: 'order',
    board: [shieldTrigger('p2', 'X'), shieldTrigger('p2', 'Y')],
    moves: [
      {
        say: [
          'X breaks another shield, which holds shield trigger Z. The newest goes first.',
          'Xが新たにブレイクしたシールドはS・トリガーZ。新しいほうが先です。',
          'X又擊破一面護盾，是護盾觸發Z。較新的先處理。',
        ],
        play: [begin('X'), breaks('p2', 1), shieldTrigger('p2', 'Z')],
        tries: [begin('Y'), '101.4d'],
        waiting: ['X', 'Y', 'Z'],
      },
      {
        say: ['Z has resolved, and so has X. Now Y.', 'ZとXを解決しました。次はYです。', 'Z與X處理完畢，接著是Y。'],
        play: [FINISH, FINISH],
        next: ['Y'],
        waiting: ['Y'],
      },
    ],
  },
  'ruling-101-4g-2': {
    tool: 'order',
    board: [shieldTrigger('p1', 'X'), shieldTrigger('p1', 'Y')],
    moves: [
      {
        say: [
          'X breaks an opposing shield. It holds shield trigger Z, which interrupts X.',
          'Xが相手のシールドを1つブレイク。S・トリガーZがXに割り込みます。',
          'X擊破對手1面護盾。護盾觸發Z插入X的處理。',
        ],
        play: [begin('X'), breaks('p2', 1), shieldTrigger('p2', 'Z')],
        tries: [begin('Y'), '101.4d'],
      },
      {
        say: [
          'Z has resolved. X makes its second break.',
          'Zを解決しました。Xが2回目のブレイクをします。',
          'Z處理完畢。X進行第2次擊破。',
        ],
        play: [FINISH, breaks('p2', 1), NEXT],
        next: [],
        waiting: ['X', 'Y'],
        counts: { p2: { shields: 3 } },
      },
      {
        say: ['X has resolved. Now Y.', 'Xを解決しました。次はYです。', 'X處理完畢，接著是Y。'],
        play: [FINISH],
        next: ['Y'],
      },
    ],
  },
  'ruling-701-13e': {
    tool: 'order',
    board: [
      creature('p1', 'W', { power: 5000, triggers: ['wins-battle'] }),
      creature('p2', 'S', { power: 1000, abilities: ['slayer'] }),
      note('p1', 'P', 'enters'),
      note('p1', 'Q', 'enters'),
    ],
    moves: [
      {
        say: [
          'P makes W battle Slayer S. W wins, and that ability goes ahead of Q.',
          'Pの効果でWがスレイヤーのSとバトルして勝利。「勝った時」がQより先です。',
          'P讓W與殺手S戰鬥並獲勝。獲勝時的能力比Q先處理。',
        ],
        play: [begin('P'), battle('W', 'S'), NEXT],
        tries: [begin('Q'), '701.13e'],
        next: ['W'],
      },
      {
        say: [
          'It triggers X, which also resolves inside the battle.',
          'その効果でXが誘発。これもバトルの中で解決します。',
          '該效果觸發X，X也在戰鬥中處理。',
        ],
        play: [begin('W'), note('p1', 'X'), FINISH],
        next: ['X'],
      },
      {
        say: ['X has resolved. Now Slayer.', 'Xを解決しました。次はスレイヤーです。', 'X處理完畢，接著是殺手。'],
        play: [whole('X'), NEXT],
        next: ['S'],
      },
      {
        say: [
          'Slayer destroys W and so triggers Z. Q and Z go in either order.',
          'スレイヤーでWが破壊され、Zが誘発。QとZは好きな順番で解決します。',
          '殺手破壞W而觸發Z。Q與Z可依任意順序處理。',
        ],
        play: [begin('S'), note('p1', 'Z', 'other-destroyed'), FINISH],
        next: ['Q', 'Z'],
        inPlay: [],
      },
    ],
  },
  'ruling-603-5d': {
    tool: 'order',
    board: [
      creature('p1', 'X', { triggers: ['destroyed', 'other-destroyed'] }),
      creature('p1', 'Y'),
      creature('p1', 'Z'),
    ],
    moves: [
      {
        say: [
          'X, Y and Z are destroyed together. X triggers once, for itself.',
          'X、Y、Zが同時に破壊されます。Xの誘発は自身の1回だけです。',
          'X、Y、Z同時被破壞。X只因自身觸發1次。',
        ],
        play: [send('p1', 'graveyard', 'X', 'Y', 'Z')],
        waiting: ['X'],
      },
    ],
  },
  'qa-46393': {
    tool: 'order',
    board: [creature('p1', 'X', { triggers: ['turn-end'] }), mark('X', { keyword: 'returns-to-deck' })],
    moves: [
      {
        say: [
          'The rest of the turn is skipped. No end-of-turn ability triggers, so X stays.',
          'ターンの残りをとばします。「ターンの終わりに」は誘発せず、Xは残ります。',
          '跳過剩餘回合。回合結束時的能力不會觸發，X留在場上。',
        ],
        play: [{ type: 'skip-turn' }],
        waiting: [],
        inPlay: ['X'],
      },
    ],
  },
  'wiki-basic-1': {
    tool: 'order',
    board: [creature('p2', 'Y', { power: 1000, triggers: ['enemy-casts'] })],
    moves: [
      {
        say: [
          'Spell X triggers Y’s +3000. It waits until X is over.',
          '呪文XでYの+3000が誘発。Xが終わるまで待機します。',
          '咒文X觸發Y的+3000。它要等X處理完畢。',
        ],
        play: [free('p1', 'X', { kind: 'spell' })],
        tries: [begin('Y'), '101.4d'],
      },
      {
        say: [
          'Y still has 1000 power, so X destroys it.',
          'Yのパワーは1000のままなので、Xで破壊されます。',
          'Y的力量仍是1000，因此被X破壞。',
        ],
        play: [send('p2', 'graveyard', 'Y'), FINISH],
        inPlay: [],
      },
    ],
  },
  'wiki-advanced-1': {
    tool: 'order',
    board: [note('p1', 'A')],
    moves: [
      {
        say: [
          'A puts shield triggers X and Y into a hand. Their owner picks the order.',
          'AでS・トリガーXとYが手札へ。持ち主が好きな順番で解決します。',
          'A讓護盾觸發X與Y加入手牌。持有者可依任意順序處理。',
        ],
        play: [begin('A'), breaks('p2', 2, { unbroken: true }), shieldTrigger('p2', 'X'), shieldTrigger('p2', 'Y')],
        next: ['X', 'Y'],
      },
    ],
  },
  'wiki-psychic': {
    tool: 'order',
    moves: [
      {
        say: [
          'Spell X puts psychic Y in from the hyperspatial zone.',
          '呪文Xで、超次元ゾーンからサイキックYを出します。',
          '咒文X從超次元區放出超次元生物Y。',
        ],
        play: [
          free('p1', 'X', { kind: 'spell' }),
          free('p1', 'Y', { home: 'hyperspatial', triggers: ['destroyed'] }),
          FINISH,
        ],
        inPlay: ['Y'],
        counts: { p1: { hand: 4 } },
      },
      {
        say: [
          'Y is destroyed. It reaches the graveyard and triggers, then goes home.',
          'Yが破壊されます。墓地に置かれて誘発し、超次元ゾーンに戻ります。',
          'Y被破壞。它先進入墓地並觸發能力，再回到超次元區。',
        ],
        play: [send('p1', 'graveyard', 'Y')],
        next: ['Y'],
        counts: { p1: { hyperspatial: 1, graveyard: 1 } },
      },
    ],
  },
};
