// Rulings as situations for the effect reader, by reference entry. They drive "Try it" and the tests alike.
import { type Language, LANGUAGES, type Text } from '../../../core/text';
import type { Status } from '../rules/reader/outcome';
import { type Claim, type Clause, start, type State } from '../rules/reader/state';

type Line = Omit<Clause, 'text'> & { text: Text };

type ReaderScenario = { title: string } & (
  | { clauses: readonly Line[]; expected: readonly Status[]; /** The letters carried out, in order. */ order: string }
  | { about: Text; claims: readonly Claim[]; can: boolean }
);

const line = (link: Clause['link'], text: Text, rest?: Partial<Clause>): Line => ({ ...rest, link, text });

const OFFER: Text = [
  'Put one of your creatures into your mana zone.',
  '自分のクリーチャーを1体マナゾーンに置く。',
  '將自己的1隻生物放到魔力區。',
];
const MAY_MILL: Text = [
  'You may put 2 cards from your deck into your graveyard.',
  '山札から2枚を墓地に置いてもよい。',
  '可以將牌庫的2張卡放到墓地。',
];
const declined = line('next', MAY_MILL, { may: true, answer: 'declined' });
const ifYouDo = line('if-you-do', ['If you do, draw a card.', 'そうしたら、カードを1枚引く。', '若這麼做，抽1張牌。']);
const then = line('then', [
  'Then tap an opposing creature.',
  'その後、相手のクリーチャーを1体タップする。',
  '然後，橫置對手的1隻生物。',
]);
const ATTACK: Text = [
  'Can this creature attack the player?',
  'このクリーチャーはプレイヤーを攻撃できる？',
  '這隻生物可以攻擊玩家嗎？',
];

export const readerScenarios: Readonly<Record<string, ReaderScenario>> = {
  'qa-34388': {
    title: 'an effect attaches an aura where the rules would not let it',
    about: [
      'Can an effect attach an aura to a creature that is not GR?',
      '効果でGR以外のクリーチャーにオーラを付けられる？',
      '效果可以把靈氣附在非GR生物上嗎？',
    ],
    claims: ['rule-forbids', 'effect-allows'],
    can: true,
  },
  'qa-43292': {
    title: '"cannot attack" beats "can attack"',
    about: ATTACK,
    claims: ['effect-allows', 'effect-forbids'],
    can: false,
  },
  'ruling-101-2': {
    title: 'an ignored "cannot" has no force',
    about: ATTACK,
    claims: ['effect-forbids', 'ignored'],
    can: true,
  },
  'qa-34400': {
    title: 'a creature must be returned unless the text says "may"',
    clauses: [
      line('next', [
        'Take a creature back from your graveyard.',
        '墓地のクリーチャーを1体手札に戻す。',
        '將墓地的1隻生物收回手牌。',
      ]),
      line('next', ['You may take another.', 'もう1体戻してもよい。', '可以再收回1隻。'], { may: true }),
    ],
    expected: ['must', 'may'],
    order: 'AB',
  },
  'qa-44318': {
    title: '"if you do" is met by an attempt on a creature that cannot leave',
    clauses: [line('next', OFFER, { answer: 'attempted' }), ifYouDo],
    expected: ['attempted', 'must'],
    order: 'B',
  },
  'qa-46395': {
    title: 'declining loses the "if you do"',
    clauses: [declined, ifYouDo],
    expected: ['declined', 'skipped'],
    order: '',
  },
  'qa-33620': {
    title: 'with nothing to attempt it on, "if you do" fails',
    clauses: [line('next', OFFER, { answer: 'impossible' }), ifYouDo],
    expected: ['impossible', 'skipped'],
    order: '',
  },
  'qa-46396': {
    title: '"then" happens after a declined clause',
    clauses: [declined, then],
    expected: ['declined', 'must'],
    order: 'B',
  },
  'qa-44663': {
    title: '"then" happens after an impossible clause',
    clauses: [line('next', OFFER, { answer: 'impossible' }), then],
    expected: ['impossible', 'must'],
    order: 'B',
  },
  'qa-47060': {
    title: 'a "then" after "if you do" is lost with it',
    clauses: [declined, ifYouDo, then],
    expected: ['declined', 'skipped', 'skipped'],
    order: '',
  },
  'qa-47050': {
    title: 'a "then" after a failed "if" is lost with it',
    clauses: [
      line('next', ['Reveal your top card.', '山札の一番上を表向きにする。', '展示牌庫頂的卡。'], { answer: 'done' }),
      line(
        'next',
        ['If it is a Dragon, draw a card.', 'それがドラゴンなら、カードを1枚引く。', '如果那是龍，抽1張牌。'],
        { condition: true, met: false },
      ),
      then,
    ],
    expected: ['done', 'skipped', 'skipped'],
    order: 'A',
  },
  'qa-46246': {
    title: 'with fewer than 7 drawn, only the draw happens',
    clauses: [
      line('next', ['Draw 3 cards.', 'カードを3枚引く。', '抽3張牌。'], { answer: 'done' }),
      line(
        'next',
        [
          'If you have drawn 7 this turn, add a shield.',
          'このターン7枚引いていれば、シールドを1つ追加する。',
          '如果本回合已抽7張，增加1面護盾。',
        ],
        { condition: true, met: false },
      ),
      then,
    ],
    expected: ['done', 'skipped', 'skipped'],
    order: 'A',
  },
  'qa-39161': {
    title: 'a "then" after "otherwise" belongs to that branch',
    clauses: [
      line('next', ['Your opponent may skip their turn.', '相手はターンをとばしてもよい。', '對手可以跳過回合。'], {
        may: true,
        answer: 'done',
      }),
      line('otherwise', ['Otherwise, draw a card.', 'そうでなければ、カードを1枚引く。', '否則，抽1張牌。']),
      then,
    ],
    expected: ['done', 'skipped', 'skipped'],
    order: 'A',
  },
  'qa-38583': {
    title: 'declining the draw also declines its discard',
    clauses: [
      line('next', ['You may draw a card,', 'カードを1枚引き、', '可以抽1張牌，'], { may: true, answer: 'declined' }),
      line('and', ['then discard one.', 'その後、1枚捨ててもよい。', '然後捨棄1張。']),
    ],
    expected: ['declined', 'skipped'],
    order: '',
  },
  'qa-40496': {
    title: 'a creature that cannot leave is not counted as returned',
    clauses: [
      line('next', ['Return 6 creatures to hand.', 'クリーチャーを6体手札に戻す。', '將6隻生物移回手牌。'], {
        answer: 'partly',
      }),
      line(
        'moved',
        [
          'If 6 creatures were returned this way, add a shield.',
          'こうして6体戻したら、シールドを1つ追加する。',
          '如果以此方式移回6隻，增加1面護盾。',
        ],
        { needs: 6, count: 5 },
      ),
    ],
    expected: ['partly', 'skipped'],
    order: 'A',
  },
  'qa-45447': {
    title: 'a single chosen creature goes to the zone that is written first',
    clauses: [
      line('next', ['Choose up to 2 creatures.', 'クリーチャーを2体まで選ぶ。', '選擇最多2隻生物。'], {
        answer: 'done',
      }),
      line('chosen', ['One becomes a shield.', '1体をシールド化する。', '1隻成為護盾。'], { count: 1 }),
      line('chosen', ['One goes to the mana zone.', '1体をマナゾーンに置く。', '1隻放到魔力區。']),
    ],
    expected: ['done', 'must', 'skipped'],
    order: 'AB',
  },
};

export function scenarioState(scenario: ReaderScenario, language: Language): State {
  const said = (text: Text): string => text[LANGUAGES.indexOf(language)]!;
  return 'claims' in scenario
    ? { ...start(), view: 'can', claims: [...scenario.claims], about: said(scenario.about) }
    : { ...start(), clauses: scenario.clauses.map((clause) => ({ ...clause, text: said(clause.text) })) };
}
