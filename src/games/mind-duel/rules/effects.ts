import type { Seat } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import { endBattle, noteChange } from './battle';
import { answered, leaveChain, linkName } from './chain';
import type { Effect, Removal } from './commands';
import { called, enter, ownerOf, signed, takeCard, within } from './field';
import type { Character, Pile, Source, State } from './state';

const GOES_TO: Record<Removal, Pile> = {
  destroy: 'abyss',
  annihilate: 'abyss',
  erase: 'erased',
  toHand: 'hand',
  toDeck: 'deck',
};

export function draw(state: State, seat: Seat): Message {
  const player = state.players[seat];
  if (player.deck === 0) {
    player.out = 'deck';
    return message('lost.deck', { who: { seat } });
  }
  player.deck--;
  player.hand++;
  return message('log.draw', { who: { seat } });
}

function remove(state: State, character: Character, how: Removal): Message {
  const what = called(character);
  if (how === 'destroy' && character.immune.includes('effect')) return message('log.survives', { what });
  const { id } = character;
  const player = state.players[ownerOf(state, id)];
  player.field = player.field.filter((it) => it.id !== id);
  player[GOES_TO[how]]++;
  return message(`log.${how}`, { what });
}

type OnCharacters = Extract<Effect, { scope: unknown }>;

function affect(state: State, character: Character, effect: OnCharacters): Message {
  const what = called(character);
  switch (effect.do) {
    case 'remove':
      return remove(state, character, effect.how);
    case 'twice':
      character.twice = true;
      return message('log.twice', { what });
    case 'switch':
      character.switched = !character.switched;
      noteChange(state, character);
      return message(character.switched ? 'log.switched' : 'log.switchedBack', { what });
    case 'change': {
      const { of, by, until } = effect.change;
      character.changes.push({ of, by, until });
      noteChange(state, character, of);
      const stat = message(`stat.${of === 'mind' ? of : character.type}`);
      return message('log.change', { what, stat, by: signed(by), until: message(`until.${until}`) });
    }
  }
}

function affectAll(state: State, effect: OnCharacters, source?: Source): Message[] {
  // A physical card's "all" means all that it can affect. A single wrong target has been warned of, and allowed.
  const physicalOnly = source === 'physical' && 'seats' in effect.scope && !effect.scope.type;
  const happened = within(state, physicalOnly ? { ...effect.scope, type: 'physical' } : effect.scope).map((character) =>
    affect(state, character, effect),
  );
  const { attacker, target } = state.battle ?? {};
  if ([attacker, target].some((id) => id !== undefined && within(state, { id }).length === 0)) {
    endBattle(state);
    happened.push(message('log.calledOff'));
  }
  return happened.length > 0 ? happened : [message('log.noTarget')];
}

/** Does one effect. `source` is the kind of card that it comes from, where that is known. */
export function applyEffect(state: State, effect: Effect, source?: Source): Message[] {
  if ('scope' in effect) return affectAll(state, effect, source);
  if (effect.do === 'negate') {
    const link = answered(state)!;
    leaveChain(state, link);
    return [message('log.negated', { what: linkName(link) })];
  }
  const { seat } = effect;
  const player = state.players[seat];
  const who = { seat };
  switch (effect.do) {
    case 'summon':
      takeCard(player, effect.from);
      return [message('log.summon', { who, what: called(enter(state, seat, effect.attackType, effect.printed)) })];
    case 'damage':
      if (player.barrier > 0) return [message('note.barrier', { who })];
      player.life = Math.max(0, player.life - effect.n);
      return [message('result.life', { who, n: effect.n })];
    case 'life':
      player[effect.life] = Math.max(0, player[effect.life] + effect.by);
      return [message('log.life', { who, life: message(effect.life), by: signed(effect.by) })];
    case 'barrier':
      // Two barriers run side by side, so the longer one is all that matters.
      player.barrier = Math.max(player.barrier, effect.turns);
      return [message('log.barrier', { who, n: player.barrier })];
    case 'move':
      takeCard(player, effect.from);
      player[effect.to]++;
      return [message('log.move', { who, from: message(effect.from), to: message(effect.to) })];
    case 'draw':
      return [draw(state, seat)];
    case 'lose':
      player.out = 'effect';
      return [message('lost.effect', { who })];
  }
}
