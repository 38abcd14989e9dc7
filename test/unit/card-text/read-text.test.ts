// Every card text here is made up.
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { MAX_TEXT, readText } from '../../../src/games/duel-masters/cards/read-text';
import { Face } from '../../../src/games/duel-masters/rules/face';

const reads = (cases) =>
  test.each(cases)('%s', (_, texts, face) => {
    for (const text of texts) expect(readText(text), text).toEqual({ ...face, read: true });
  });

describe('facts', () => {
  reads([
    [
      'keywords, however they are tagged, spaced or typed',
      [
        '{BLOCKER} {DOUBLE BREAKER}',
        '■ Blocker\r\n■ Double Breaker',
        'blocker, double breaker',
        'ブロッカー\nW(ダブル)・ブレイカー',
        'ﾌﾞﾛｯｶｰ\nＷ・ブレイカー',
      ],
      { abilities: ['blocker', 'double-breaker'] },
    ],
    [
      'a reminder adds no trigger',
      [
        'Slayer (Whenever this creature battles, it bites.)',
        'スレイヤー（このクリーチャーがバトルする時、\n噛みつく）',
      ],
      { abilities: ['slayer'] },
    ],
    [
      'an unfamiliar keyword states its timing in its reminder',
      ['Toad Call (When you put this creature, croak.)', 'カエル召集(このクリーチャーが出た時、鳴く)'],
      { triggers: ['enters'] },
    ],
    [
      'two triggers in one sentence',
      [
        'When you put this creature or whenever it attacks, croak.',
        'このクリーチャーが出た時または攻撃する時、鳴く。',
        'このクリーチャーをバトルゾーンに出したとき、またはこのクリーチャーが攻撃するとき、鳴く。',
      ],
      { triggers: ['enters', 'attacks'] },
    ],
    [
      'whose attack it is',
      ["Whenever an opponent's creature attacks, croak.", '相手のクリーチャーが攻撃する時、鳴く。'],
      { triggers: ['enemy-attacks'] },
    ],
    [
      'a trigger with an "if" still triggers (605.2a)',
      ['Pond 3: At the end of your turn, if it rains, croak.', '池３：自分のターンの終わりに、雨であれば、鳴く。'],
      { triggers: ['turn-end'] },
    ],
    [
      '"would be destroyed" is a replacement',
      ['When this creature would be destroyed, it naps instead.', 'このクリーチャーが破壊される時、かわりに眠る。'],
      { abilities: ['replaces-destruction'] },
    ],
    [
      '"is destroyed" is a trigger',
      ['When this creature is destroyed, croak.', 'このクリーチャーが破壊された時、鳴く。'],
      { triggers: ['destroyed'] },
    ],
    [
      'numbers and evolution',
      [
        'Evolution—Put on a Toad.\n{POWER ATTACKER} +1234\n{NINJA STRIKE} 6',
        '進化ー自分のカエルの上に置く。\nパワーアタッカー＋1234\nニンジャ・ストライク ６',
      ],
      { evolution: true, powerAttacker: 1234, ninjaMana: 6, abilities: ['ninja-strike'] },
    ],
    [
      'a NEO creature need not be an evolution',
      ['Neo Evolution: You may put it on a Toad.', 'NEO進化：カエルの上に置いてもよい。'],
      {},
    ],
    [
      'a keyword that is only mentioned',
      ['Tickle a Toad that has "blocker".', '「ブロッカー」を持つカエルをくすぐる。'],
      {},
    ],
  ]);

  test('each half of a twinpact has its own abilities', () => {
    expect(readText('{BLOCKER}\nTWINPACT\n{SHIELD TRIGGER}')).toMatchObject({
      abilities: ['blocker'],
      other: { abilities: ['shield-trigger'] },
    });
  });
});

describe('questions', () => {
  reads([
    [
      'a conditional keyword',
      [
        'While it rains, this creature gets +1500 power and "blocker".',
        '雨であれば、このクリーチャーのパワーは+1500され、「ブロッカー」を得る。',
      ],
      { maybe: ['blocker'], powerVaries: true },
    ],
    [
      'a granted keyword',
      ['Each of your Toads gets "speed attacker".', '自分のカエルに「スピードアタッカー」を与える。'],
      { maybe: ['speed-attacker'] },
    ],
    ['a keyword for some battles only', ['Toad slayer', 'カエル・スレイヤー'], { maybe: ['slayer'] }],
    [
      'a trigger for some creatures only',
      ['Whenever one of your Toads attacks, croak.', '自分のカエルが攻撃する時、鳴く。'],
      { maybe: ['ally-attacks'] },
    ],
    [
      'a restriction with a condition',
      ["This creature can't attack unless it rains.", '雨でなければ、このクリーチャーは攻撃できない。'],
      { maybe: ['cannot-attack'] },
    ],
    [
      'text under a conditional keyword, up to the next keyword',
      [
        "{METAMORPH} (It needs mana.)\nThis creature can't be blocked.\nWhenever this creature attacks, croak.\n{SLAYER}",
        'メタモーフ(マナが要る)\nこのクリーチャーはブロックされない。\nこのクリーチャーが攻撃する時、鳴く。\nスレイヤー',
      ],
      { abilities: ['slayer'], maybe: ['unblockable', 'attacks'] },
    ],
    [
      'Hyper Mode',
      ['{BLOCKER}\n----\n{SLAYER}', 'ブロッカー\nハイパーモード\nスレイヤー'],
      { abilities: ['blocker'], maybe: ['slayer'] },
    ],
    [
      'a trigger that waits in the hand',
      [
        'At the start of your turn, you may summon this creature with a croak.',
        '自分のターンのはじめに、このクリーチャーを鳴いて召喚してもよい。',
      ],
      { maybe: ['turn-start'] },
    ],
  ]);
});

test.each([
  ['no text', ' '],
  ['Chinese', '這隻生物攻擊時，抽1張牌。'],
  ['German', 'Immer wenn diese Kreatur angreift, quakt sie.'],
  ['a template in place of its sentence', '■ Blocker\n■ End Step'],
  ['a keyword that lost its number', '■ Power Attacker'],
  ['a condition that lost its ability', '■ Turbo Rush'],
  ['broken bytes', 'このクリーチャーが\ufffdた時、鳴く。'],
  ['more than any card holds', 'Blocker\n'.repeat(MAX_TEXT)],
])('%s is not marked as read', (_, text) => expect(readText(text).read).toBeUndefined());

test('any text gives a valid face, in which nothing is both a fact and a question', () => {
  const unit = fc.constantFrom(
    'Blocker',
    'gets "blocker"',
    'Power attacker +',
    '99999',
    'when this creature attacks',
    'このクリーチャーが',
    '出た時',
    'または',
    ', ',
    '、',
    '。',
    '(',
    ')',
    '{',
    '}',
    '\n',
    '■',
    ' ',
  );
  const valid = (text) => {
    const face = readText(text);
    expect(v.is(Face, face)).toBe(true);
    for (const fact of [...(face.abilities ?? []), ...(face.triggers ?? [])])
      expect(face.maybe ?? []).not.toContain(fact);
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), valid), { seed: 7, numRuns: 300 });
});
