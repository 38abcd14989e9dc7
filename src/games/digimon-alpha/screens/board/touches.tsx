// What a touch on a Digimon means. That depends on the step, and on what is half done.
import { other, type Seat } from '../../../../core/seats';
import { group } from '../../rules/attack';
import { mayDefend, supporters } from '../../rules/order';
import type { Digimon } from '../../rules/state';
import type { Duel } from '../duel';
import { CardSheet } from '../sheets/CardSheet';

function toggle({ intent, intend }: Duel, id: number): number[] {
  const before = intent().picked ?? [];
  const picked = before.includes(id) ? before.filter((it) => it !== id) : [...before, id];
  intend({ picked });
  return picked;
}

function pickDefender(duel: Duel, seat: Seat, leader: Digimon): void {
  const state = duel.state();
  const needed = group(state, other(seat)).length;
  const rest = supporters(state.players[seat], leader).map(({ id }) => id);
  // Where the leader's supporters can only be these, one touch names them all.
  const settled = !duel.intent().picked?.length && rest.length === needed - 1;
  const defenders = settled ? [leader.id, ...rest] : toggle(duel, leader.id);
  if (defenders.length < needed) return;
  duel.intend({ picked: [] });
  duel.play({ type: 'defend', defenders });
}

export type Meaning = 'evolve' | 'defend' | 'support' | 'attack' | 'open';

/** What a touch on one of that player's Digimon does now. */
export function meaning({ state, intent, actor, facing }: Duel, seat: Seat): Meaning {
  const { step, attack, outcome } = state();
  const { mode } = intent();
  const own = seat === facing();
  if (mode === 'edit' || outcome) return 'open';
  if (own && step === 'set') return 'evolve';
  if (own && attack?.step === 'defend') return 'defend';
  if (mode === 'alpha') return own ? 'support' : 'open';
  return !own && actor() ? 'attack' : 'open';
}

/** Those of a player's Digimon that the rules allow such a touch on. Any other is for the rules to object to. */
export function inReach(duel: Duel, seat: Seat): Digimon[] {
  const player = duel.state().players[seat];
  switch (meaning(duel, seat)) {
    case 'open':
      return [];
    case 'defend':
      return mayDefend(player, group(duel.state(), other(seat)));
    case 'support':
      return supporters(player, duel.actor()!);
    case 'evolve':
      // No source says whether a Digimon may evolve in the round that it is set, so that is not suggested.
      return player.digimon.filter(({ fresh }) => !fresh);
    case 'attack':
      return player.digimon;
  }
}

export function touchDigimon(duel: Duel, seat: Seat, digimon: Digimon): void {
  const { id } = digimon;
  switch (meaning(duel, seat)) {
    case 'evolve':
      return duel.play({ type: 'setOn', id });
    case 'defend':
      return pickDefender(duel, seat, digimon);
    case 'support':
      return id === duel.actor()!.id ? undefined : void toggle(duel, id);
    case 'attack':
      return duel.play({ type: 'attack', attackers: [duel.actor()!.id], target: id });
    case 'open':
      duel.intend({ mode: undefined, picked: [] });
      return duel.open(() => <CardSheet id={id} />, seat);
  }
}
