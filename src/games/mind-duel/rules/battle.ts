import { other, type Seat, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import { expire, find, mayAttack, ownerOf, valueOf } from './field';
import type { AttackType, Battle, Character, Outcome, Reading, Stat, State } from './state';
import { type StepId, stepIndex } from './steps';

type BattleKind = AttackType | 'mind';

/** What two characters would fight with, or undefined when no battle can take place between them. */
export function battleKind(attacker: Character, target?: Character): BattleKind | undefined {
  if (attacker.switched || target?.switched) return 'mind';
  return !target || target.type === attacker.type ? attacker.type : undefined;
}

/** Whether an opposing character stands in the way of a direct attack. */
export const guarded = (state: State, attacker: Character): boolean =>
  state.players[other(ownerOf(state, attacker.id))].field.some(
    (it) => !state.readings.bypass || battleKind(attacker, it),
  );

/** The turn player's character that could attack `target`, when there is no choice about it. */
export function soleAttacker(state: State, target: Character): Character | undefined {
  if (ownerOf(state, target.id) === state.active) return undefined;
  const able = state.players[state.active].field.filter((own) => mayAttack(own) && battleKind(own, target));
  return able.length === 1 ? able[0] : undefined;
}

export const fighter = (state: State, battle: Battle, seat: Seat): Character | undefined =>
  find(state, seat === battle.seat ? battle.attacker : battle.target);

export const kindOf = (state: State, battle: Battle): BattleKind | undefined =>
  battleKind(find(state, battle.attacker)!, find(state, battle.target));

export const statOf = (kind: BattleKind | undefined): Stat => (kind === 'mind' ? 'mind' : 'attack');

/** The first value that the battle needs and nobody has said. */
export function missingValue(state: State): { character: Character; stat: Stat } | undefined {
  const { battle } = state;
  const kind = battle && !battle.ruled && kindOf(state, battle);
  if (!kind) return undefined;
  const stat = statOf(kind);
  const character = [battle.attacker, battle.target]
    .map((id) => find(state, id))
    .find((it) => it && it[stat] === undefined);
  return character && { character, stat };
}

interface Judgement extends Outcome {
  /** The open points that this result rests on. */
  assumed: Reading[];
  /** What the values alone do not tell. */
  notes: Message[];
}

const DESTROYS = { physical: undefined, magic: 'magicDestroys', mind: 'mindDestroys' } as const;

/** The result as things stand, or undefined while a value is missing. */
export function judge(state: State, battle: Battle): Judgement | undefined {
  if (battle.ruled) return { ...battle.ruled, assumed: [], notes: [message('note.ruled')] };
  const kind = kindOf(state, battle);
  if (!kind) return { destroyed: [], assumed: [], notes: [message('why.mismatch')] };
  if (missingValue(state)) return undefined;

  const defender = other(battle.seat);
  const value = (seat: Seat): number => {
    const character = fighter(state, battle, seat);
    return character ? valueOf(character, statOf(kind))! : 0;
  };
  const lead = value(battle.seat) - value(defender);
  const lower = lead > 0 ? defender : battle.seat;
  const result: Judgement = { destroyed: [], assumed: [], notes: [] };

  if (battle.target === undefined) {
    result.assumed.push('direct');
    if (guarded(state, find(state, battle.attacker)!)) result.notes.push(message('note.guarded'));
    else if (state.readings.direct && state.players[defender].field.length > 0) result.assumed.push('bypass');
  } else {
    const needs = [DESTROYS[kind], lead === 0 ? ('tieDestroys' as const) : undefined].filter(
      (reading) => reading !== undefined,
    );
    // A reading that spares the characters decides alone.
    const sparing = needs.filter((reading) => !state.readings[reading]);
    result.assumed = sparing.length > 0 ? sparing : needs;
    const beaten = lead === 0 ? SEATS : [lower];
    for (const seat of sparing.length > 0 ? [] : beaten) {
      if (fighter(state, battle, seat)!.immune.includes('battle'))
        result.notes.push(message('note.immune', { who: { seat } }));
      else result.destroyed.push(seat);
    }
  }

  if (lead === 0) return result;
  if (kind !== 'mind' && state.players[lower].barrier > 0)
    result.notes.push(message('note.barrier', { who: { seat: lower } }));
  else result.damage = { seat: lower, to: kind === 'mind' ? 'mind' : 'life', n: Math.abs(lead) };
  return result;
}

/** An outcome in one sentence, for the checklist and the log alike. */
export function told({ destroyed, damage }: Outcome): Message {
  const [seat, second] = destroyed;
  const lost = seat && (second ? message('result.both') : message('result.destroyed', { who: { seat } }));
  const hurt = damage && message(`result.${damage.to}`, { who: { seat: damage.seat }, n: damage.n });
  return lost && hurt ? message('result.and', { lost, hurt }) : (lost ?? hurt ?? message('result.nothing'));
}

export function goToStep(state: State, step: StepId): void {
  const battle = state.battle!;
  battle.step = step;
  if (step === 'adjust') battle.recheck = true;
  state.phase = step === 'adjust' ? 'adjust' : 'battle';
}

/** A character switched, or its `stat` changed. From damage calculation on, a battle that uses it is rechecked. */
export function noteChange(state: State, { id }: Character, stat?: Stat): void {
  const { battle } = state;
  if (!battle || (id !== battle.attacker && id !== battle.target)) return;
  if (stat && stat !== statOf(kindOf(state, battle))) return;
  delete battle.ruled;
  if (stepIndex(battle.step) >= stepIndex('calculate')) goToStep(state, 'adjust');
}

export function endBattle(state: State): void {
  delete state.battle;
  state.phase = 'battle';
  expire(state, 'battle');
}

export function settle(state: State): Message[] {
  const battle = state.battle!;
  const result = judge(state, battle)!;
  if (battle.ruled || kindOf(state, battle)) find(state, battle.attacker)!.attacks++;
  for (const seat of new Set(result.destroyed)) {
    const player = state.players[seat];
    const { id } = fighter(state, battle, seat)!;
    player.field = player.field.filter((character) => character.id !== id);
    player.abyss++;
  }
  if (result.damage) {
    const { seat, to, n } = result.damage;
    state.players[seat][to] = Math.max(0, state.players[seat][to] - n);
  }
  endBattle(state);
  return [message('log.battle', { result: told(result) }), ...result.notes];
}
