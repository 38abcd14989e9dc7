// What the dock asks at each step of a round. It is data, so that one set of buttons serves every step.
import { other, type Seat, SEATS } from '../../../../core/seats';
import { hasSet, setThisRound } from '../../rules/cards';
import { type Command, KINDS } from '../../rules/commands';
import { supporters } from '../../rules/order';
import {
  askedAbout,
  asksEvolution,
  cannotRefill,
  lateDiscards,
  mustDiscard,
  overCost,
  owesCost,
} from '../../rules/round';
import type { Rule } from '../../rules/rule-ids';
import { type Digimon, HAND_SIZE, type Player, SET_LIMIT } from '../../rules/state';
import type { Step } from '../../rules/steps';
import { t } from '../../text/controls';
import type { Duel } from '../duel';
import { CostSheet, DeckSheet, SpeedPad, SPEEDS } from '../sheets/arriving';
import { RoundSheet } from '../sheets/RoundSheet';

export interface Answer {
  /** Its test id. */
  id?: string;
  label: string | number;
  /** Under the label. */
  small?: string;
  /** For screen readers, where the label alone says too little. */
  spoken?: string;
  look?: 'primary' | 'outline' | 'unlikely' | 'danger';
  give(): void;
}

export interface Question {
  title: string;
  hint: string;
  rule?: Rule;
  /** The upper row: numbers, or answers that are seldom wanted. */
  above?: Answer[];
  beside?: Answer[];
  ordinary: Answer;
  /** Set where touching a Digimon does something else than open it. */
  editable?: boolean;
}

const playing = (
  { play }: Duel,
  id: string,
  label: Answer['label'],
  command: Command,
  more?: Partial<Answer>,
): Answer => ({
  id,
  label,
  give: () => play(command),
  ...more,
});

const next = (duel: Duel, label: string): Answer => playing(duel, 'next', label, { type: 'next' }, { look: 'primary' });

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const discarding = (duel: Duel, count: number): Answer =>
  playing(
    duel,
    `discard-${count}`,
    count,
    { type: 'discard', count },
    { small: t('discard'), spoken: t('discardN', { n: count }) },
  );

/** The player whom a step is asking. */
interface Asked {
  seat: Seat;
  player: Player;
  name: string;
}

function askDiscard(duel: Duel, { player, name }: Asked): Question {
  const counts = range(mustDiscard(player) + 1, player.hand);
  const risky = counts.find((count) => cannotRefill(player, count));
  const n = HAND_SIZE - player.hand;
  const short = cannotRefill(player);
  return {
    title: t('discardAsk', { name }),
    hint: short ? t('lifespanComing') : risky ? t('lifespanFrom', { n: risky }) : t('discardHint'),
    above: counts.map((count) => discarding(duel, count)),
    ordinary: next(duel, n < 0 ? t('discardN', { n: -n }) : n > 0 && !short ? t('keepDraw', { n }) : t('keep')),
  };
}

const askLifespan = (duel: Duel, { name }: Asked): Question => ({
  title: t('of', { name, what: t('step.lifespan') }),
  hint: t('lifespanHint'),
  ordinary: next(duel, t('done')),
});

function askSet(duel: Duel, { seat, player, name }: Asked): Question {
  const { round, first, players } = duel.state();
  const begun = hasSet(player);
  const opens = seat === first && !begun;
  const behind = seat === first && round > 1 && player.points < players[other(seat)].points;
  const hint = t(round === 1 && !begun ? 'openingHint' : opens ? 'prepareHint' : 'setHint');
  const redraw = playing(
    duel,
    'redraw',
    t('redraw'),
    { type: 'redraw', seat },
    { small: t('noLevelIII'), look: player.redrawn ? 'unlikely' : 'outline' },
  );
  const swap = playing(
    duel,
    'other-starts',
    t('starts', { name: duel.name(other(first)) }),
    { type: 'first', seat: other(first) },
    { look: 'outline' },
  );
  return {
    title: t(behind ? 'setAskBehind' : 'setAsk', { name }),
    hint: player.digimon.some(({ fresh }) => !fresh) ? `${hint} ${t('touchToEvolve')}` : hint,
    above: [
      ...range(1, lateDiscards(player)).map((count) => discarding(duel, count)),
      ...(begun ? [] : [redraw]),
      ...(round === 1 && opens ? [swap] : []),
    ],
    beside: KINDS.map((kind) =>
      playing(
        duel,
        `set-${kind}`,
        t(`set.${kind}`),
        { type: 'set', seat, kind },
        { small: `${setThisRound(player)[kind]}/${SET_LIMIT}` },
      ),
    ),
    ordinary: next(duel, t('done')),
    editable: true,
  };
}

const overLimit = (duel: Duel): Answer => ({ id: 'over-cost', label: t('overCost'), give: () => duel.open(CostSheet) });

/** The one thing that the table needs of a new or evolved Digimon. A card picked from a deck brings the rest. */
function askSpeed(duel: Duel, { seat, name }: Asked): Question {
  const evolves = asksEvolution(duel.state());
  const costs = duel.state().step === 'cost';
  const fromDeck: Answer = { id: 'from-deck', label: t('fromDeck'), give: () => duel.open(DeckSheet) };
  return {
    title: t(evolves ? 'evolveAsk' : 'speedAsk', { name }),
    hint: t(costs ? 'costHint' : evolves ? 'evolveHint' : 'speedHint'),
    above: [
      ...SPEEDS.map((speed) =>
        playing(
          duel,
          `speed-${speed}`,
          speed,
          { type: 'arrive', facts: { speed } },
          { look: 'primary', spoken: t('speedN', { n: speed }) },
        ),
      ),
      { label: '…', spoken: t('otherSpeed'), look: 'outline', give: () => duel.open(() => <SpeedPad />) },
    ],
    beside: [
      ...(costs ? [overLimit(duel)] : []),
      ...(evolves ? [playing(duel, 'not-met', t('notMet'), { type: 'notMet' }, { look: 'danger' })] : []),
      ...(duel.match.details().decks?.[seat] ? [fromDeck] : []),
    ],
    ordinary: playing(duel, 'next', t('skip'), { type: 'arrive', facts: {} }, { look: 'outline' }),
  };
}

function askCost(duel: Duel, { name }: Asked): Question {
  const both = SEATS.every((seat) => owesCost(duel.state().players[seat]));
  return {
    title: t('step.cost'),
    hint: t('costHint'),
    beside: [overLimit(duel)],
    ordinary: next(duel, both ? t('bothWithin') : t('of', { name, what: t('within') })),
  };
}

function askBurst(duel: Duel, { player, name }: Asked): Question {
  const title = t('of', { name, what: t('step.burst') });
  const n = overCost(player);
  const hint = n > player.deck ? t('burstShort') : t('burstHint', { n });
  if (n <= player.deck || player.deck === 0) return { title, hint, ordinary: next(duel, t('done')) };
  // No source prefers either answer, so neither stands out.
  return {
    title,
    hint,
    beside: [playing(duel, 'empty-deck', t('emptyDeck'), { type: 'emptyDeck' })],
    ordinary: playing(duel, 'next', t('keepDeck'), { type: 'next' }),
  };
}

function askAction(duel: Duel, { seat, player }: Asked, actor: Digimon): Question {
  const { order, intend } = duel;
  const { id } = actor;
  const why = t(`reason.${order()[0]?.digimon.id === id ? order()[0]!.reason : 'chosen'}`);
  const helpers = supporters(player, actor).map((digimon) => digimon.id);
  const speeds = order().map(({ digimon }) => digimon.speed ?? '?');
  return {
    title: t('acts', { card: duel.called(id) }),
    hint: duel.state().players[other(seat)].digimon[0] ? `${why} ${t('targetHint')}` : why,
    above: [
      { id: 'order', label: t('order'), small: speeds.join(' › '), look: 'outline', give: () => duel.open(RoundSheet) },
      playing(duel, 'end-round', t('allPass'), { type: 'endRound' }, { look: 'outline' }),
    ],
    beside: [
      playing(duel, 'next', t('pass'), { type: 'pass', id }),
      {
        id: 'alpha',
        label: t('alpha'),
        look: helpers[0] ? undefined : 'unlikely',
        give: () => intend({ mode: 'alpha', picked: helpers.length === 1 ? helpers : [] }),
      },
    ],
    ordinary: playing(
      duel,
      'attack-player',
      t('attackPlayer'),
      { type: 'attack', attackers: [id] },
      { look: 'primary' },
    ),
    editable: true,
  };
}

function askSupporters({ intent, intend, play }: Duel, leader: Digimon): Question {
  const attackers = [leader.id, ...(intent().picked ?? [])];
  const n = attackers.length;
  return {
    title: t('alpha'),
    hint: t('alphaHint'),
    rule: 'digimon-alpha-attack',
    beside: [{ label: t('cancel'), give: () => intend({ mode: undefined, picked: [] }) }],
    ordinary: {
      id: 'alpha-go',
      label: n > 1 ? t('alphaWith', { n }) : t('pickSupporter'),
      look: n > 1 ? 'primary' : 'unlikely',
      give: () => n > 1 && play({ type: 'attack', attackers }),
    },
  };
}

const ASKS: Partial<Record<Step, (duel: Duel, asked: Asked) => Question>> = {
  discard: askDiscard,
  lifespan: askLifespan,
  set: askSet,
  cost: askCost,
  burst: askBurst,
};

/** Undefined during an attack, and once the game is decided. */
export function questionNow(duel: Duel): Question | undefined {
  const state = duel.state();
  if (state.attack || state.outcome) return undefined;
  const [seat, actor] = [duel.facing(), duel.actor()];
  const asked = { seat, player: state.players[seat], name: duel.name(seat) };
  if (actor) return duel.intent().mode === 'alpha' ? askSupporters(duel, actor) : askAction(duel, asked, actor);
  return (askedAbout(state) ? askSpeed : ASKS[state.step])?.(duel, asked);
}
