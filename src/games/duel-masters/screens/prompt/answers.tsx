// The answers that each step offers. The table, its strip and the walkthrough all show these.
import { other, SEATS } from '../../../../core/seats';
import { declarable, possibleBlockers, tooLate } from '../../rules/attack';
import { expectedOutcome, fighters } from '../../rules/battle';
import { count, has, inPlay, standsOut } from '../../rules/cards';
import type { Command, Commands } from '../../rules/commands';
import type { Ability, Face } from '../../rules/face';
import { topIs } from '../../rules/frames';
import { usualBreak } from '../../rules/shields';
import type { Attack, Battle, Break, Outcome, Running } from '../../rules/state';
import type { StepId } from '../../rules/steps';
import { STAND_INS } from '../../rules/tools';
import { t } from '../../text/controls';
import { withCard } from '../deck';
import type { Duel } from '../duel';
import { toggleAbility } from '../sheets/edits';
import { PowerPad } from '../sheets/PowerPad';
import { ShieldPicker } from '../sheets/ShieldPicker';

export interface Answer {
  label: string;
  give(): void;
  pressed?: boolean;
  /** Seldom the answer, so it stays in the background. */
  rare?: boolean;
}

export interface Answers {
  /** Nothing happens, no block, no trigger, confirm. */
  ordinary: Answer;
  others: Answer[];
}

export const playing = (duel: Duel, label: string, command: Command, pressed?: boolean): Answer => ({
  label,
  give: () => duel.play(command),
  pressed,
});
export const rare = (answer: Answer): Answer => ({ ...answer, rare: true });
export const next = (duel: Duel, label: string): Answer => playing(duel, label, { type: 'next' });
const walking = (duel: Duel): boolean => duel.state().mode !== 'table';
const holds =
  (ability: Ability) =>
  (face: Face): boolean =>
    Boolean(face.abilities?.includes(ability) || face.maybe?.includes(ability));

function declarations(duel: Duel, attack: Attack): Answer[] {
  const state = duel.state();
  // Kirifudash is rare, and the end of every attack is no place to keep asking about it.
  const offered = declarable(state, attack).filter(
    ({ seat, ability }) =>
      ability !== 'kirifudash' || state.pace === 'guided' || state.sides[seat].declares.includes(ability),
  );
  return offered.map(({ seat, ability }) => ({
    label: t(`ability.${ability}`),
    rare: !state.sides[seat].declares.includes(ability),
    give: () =>
      withCard(duel, seat, { title: t(`ability.${ability}`), halves: true, fits: holds(ability) }, (face) =>
        duel.play({
          type: 'declare',
          seat,
          ability,
          face: face ?? (ability === 'attack-chance' ? { kind: 'spell' } : undefined),
        }),
      ),
  }));
}

function blocking(duel: Duel, attack: Attack): Answers {
  const ordinary = next(duel, t('noBlock'));
  const onCreature = attack.target !== undefined;
  if (walking(duel)) {
    const cards = [STAND_INS.blocker];
    const guard = onCreature ? [playing(duel, t('ability.guardman'), { type: 'block', cards, guard: true })] : [];
    return { ordinary, others: [playing(duel, t('blocks'), { type: 'block', cards, guard: false }), ...guard] };
  }
  const able = possibleBlockers(duel.state(), attack);
  const picked = duel.intent('blockers')?.cards;
  const known = able.filter((card) => has(card, 'blocker')).length;
  const others: (Answer | false)[] = [
    known < able.length && playing(duel, t(known > 0 ? 'noOtherBlocks' : 'noneBlocks'), { type: 'no-blockers' }),
    able.length > 1 && {
      label: t('several'),
      pressed: picked !== undefined,
      give: () => duel.intend(picked ? undefined : { kind: 'blockers', cards: [] }),
    },
    onCreature &&
      able.length > 0 && {
        label: t('ability.guardman'),
        give: () =>
          duel.aim(t('ability.guardman'), ({ card }) => duel.play({ type: 'block', cards: [card.id], guard: true })),
      },
  ];
  return {
    ordinary: picked?.length
      ? playing(duel, t('blockWith', { n: picked.length }), { type: 'block', cards: picked })
      : ordinary,
    others: others.filter((answer) => answer !== false),
  };
}

function comparing(duel: Duel, battle: Battle): Answers {
  const pair = fighters(duel.state(), battle);
  if (!pair) return { ordinary: next(duel, t('goOn')), others: [] };
  const instead = duel.intent('instead') !== undefined;
  const labels: Record<Outcome, string> = {
    attacker: t('winsBattle', { name: duel.name(pair[0].seat) }),
    defender: t('winsBattle', { name: duel.name(pair[1].seat) }),
    neither: t('bothLose'),
    both: t('bothWin'),
  };
  const result = (outcome: Outcome): Answer => playing(duel, labels[outcome], { type: 'outcome', outcome, instead });
  const expected = expectedOutcome(duel.state(), battle) ?? 'attacker';
  const slayers = pair.map(({ seat, card }) =>
    playing(
      duel,
      t('slayerOf', { name: duel.name(seat) }),
      { type: 'describe', card: card.id, face: toggleAbility(card.face, 'slayer') },
      has(card, 'slayer'),
    ),
  );
  return {
    ordinary: result(expected),
    others: [
      ...(['attacker', 'defender', 'neither'] as const).filter((outcome) => outcome !== expected).map(result),
      { label: t('powers'), give: () => duel.open(() => <PowerPad cards={[battle.attacker, battle.defender]} />) },
      {
        label: t('instead'),
        rare: true,
        pressed: instead,
        give: () => duel.intend(instead ? undefined : { kind: 'instead' }),
      },
      ...(walking(duel) || duel.state().pace === 'guided' ? slayers.map(rare) : []),
    ],
  };
}

function choosing(duel: Duel, frame: Break): Answers {
  const side = duel.state().sides[frame.seat];
  const shields = count(side, 'shields');
  const usual = usualBreak(duel.state(), frame);
  const choose = (label: string, choice: Partial<Commands['choose-shields']>): Answer =>
    playing(duel, label, { type: 'choose-shields', count: usual, ...choice });
  const others = [1, 2, 3]
    .filter((n) => n !== usual && n <= Math.max(shields, 1))
    .map((n) => choose(t('breakN', { n }), { count: n }));
  if (shields > 3 && usual < shields) others.push(choose(t('all'), { count: shields }));
  if (side.shields.cards.some(standsOut)) {
    others.push({ label: t('pickShields'), give: () => duel.open(() => <ShieldPicker seat={frame.seat} />) });
  }
  if (duel.state().edition === 'current') others.push(rare(choose(t('cause.before-break'), { before: true })));
  others.push(
    rare(choose(t('toGraveyard'), { burns: true })),
    rare(playing(duel, t('instead'), { type: 'event', event: 'break' })),
  );
  if (walking(duel) && frame.inAttack) {
    others.unshift(
      playing(duel, t('noShields'), {
        type: 'move',
        seat: frame.seat,
        from: 'shields',
        to: 'graveyard',
        count: shields,
        correction: true,
      }),
    );
  }
  return { ordinary: next(duel, t('breakN', { n: Math.min(frame.chosen.length || usual, shields) })), others };
}

/** The commonest first: the strip has room for four. */
function shieldAbilities(duel: Duel, { seat }: Break): Answers {
  const use = (
    label: string,
    cause: 'shield-trigger' | 'g-strike' | 'strike-back' | 'sabaki-z',
    kind?: 'creature' | 'spell',
  ): Answer => {
    const fits = (face: Face): boolean =>
      holds(cause)(face) && (!kind || (face.kind === 'spell') === (kind === 'spell'));
    const note = (face?: Face): void =>
      duel.play({ type: 'note', seat, cause, face: face ? { kind, ...face } : kind && { kind } });
    return {
      label,
      give: () => (cause === 'g-strike' ? note() : withCard(duel, seat, { title: label, halves: true, fits }, note)),
    };
  };
  const current = duel.state().edition === 'current';
  return {
    ordinary: next(duel, t('noTrigger')),
    others: [
      playing(duel, t('oneMore'), { type: 'one-more-shield' }),
      use(t('kind.creature'), 'shield-trigger', 'creature'),
      use(t('kind.spell'), 'shield-trigger', 'spell'),
      ...(current ? [use(t('ability.g-strike'), 'g-strike')] : []),
      rare(use(t('ability.strike-back'), 'strike-back')),
      ...(current ? [rare(use(t('ability.sabaki-z'), 'sabaki-z'))] : []),
    ],
  };
}

const ORDINARY: Partial<Record<StepId, Parameters<typeof t>[0]>> = {
  declare: 'onPlayer',
  'direct-attack': 'winGame',
  'cut-short': 'goOn',
  'while-attacking': 'goOn',
  end: 'endAttack',
};

export function answersAt(duel: Duel, frame: Running): Answers {
  const state = duel.state();
  if (frame.kind === 'attack' && frame.step === 'block') return blocking(duel, frame);
  if (frame.kind === 'battle' && frame.step === 'compare') return comparing(duel, frame);
  if (frame.kind === 'break' && frame.step === 'choose-shields') return choosing(duel, frame);
  if (frame.kind === 'break' && frame.step === 'shield-abilities') return shieldAbilities(duel, frame);

  const others = frame.kind === 'attack' ? declarations(duel, frame) : [];
  if (frame.step === 'declare' && inPlay(state, STAND_INS.target)) {
    others.push(playing(duel, t('onCreature'), { type: 'aim', target: STAND_INS.target }));
  }
  if (frame.step === 'direct-attack') others.push(rare(playing(duel, t('instead'), { type: 'event', event: 'loss' })));
  if (frame.step === 'shield-broken') others.push(playing(duel, t('oneMore'), { type: 'one-more-shield' }));
  if (frame.step === 'after-battle' && topIs(state, 'battle')) {
    others.push(
      ...SEATS.map((seat) =>
        playing(duel, `${duel.name(seat)}: ${t('cause.after-battle')}`, { type: 'note', seat, cause: 'after-battle' }),
      ),
    );
  }
  if (frame.kind === 'break' && frame.step === 'before-break') {
    others.push(
      playing(duel, t('cause.before-break'), { type: 'note', seat: other(frame.seat), cause: 'before-break' }),
    );
  }
  const resolved = frame.kind === 'attack' && tooLate(state, frame);
  return { ordinary: next(duel, t(ORDINARY[frame.step] ?? (resolved ? 'goOn' : 'nothing'))), others };
}
