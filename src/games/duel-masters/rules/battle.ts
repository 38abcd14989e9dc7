// Two creatures battle (115, 701.13).
import { triggerOn } from './attack';
import type { Behaviours } from './behaviour';
import { has, inPlay, mayHave, might, surePower } from './cards';
import { theAttack } from './frames';
import { cardName, tell } from './log';
import { endBattleMarkers } from './markers';
import { destroy } from './moving';
import type { Battle, Game, Outcome, Placed, State } from './state';
import { addEffect, glimpse, trigger } from './triggers';

export function fighters(state: State, battle: Battle): [attacker: Placed, defender: Placed] | undefined {
  const [attacker, defender] = [inPlay(state, battle.attacker), inPlay(state, battle.defender)];
  return attacker && defender && [attacker, defender];
}

/** Who wins, where the app knows enough to say. */
export function expectedOutcome(state: State, battle: Battle): Outcome | undefined {
  const cards = fighters(state, battle)?.map(({ card }) => card) ?? [];
  if (cards.some((card) => mayHave(card, 'wins-battles'))) return undefined;
  const [attackerWins, defenderWins] = cards.map((card) => has(card, 'wins-battles'));
  if (attackerWins) return defenderWins ? 'both' : 'attacker';
  if (defenderWins) return 'defender';
  const [ours, theirs] = cards.map((card) => surePower(state, card)).map((it) => (it === 'infinite' ? Infinity : it));
  if (ours === undefined || theirs === undefined) return undefined;
  return ours === theirs ? 'neither' : ours > theirs ? 'attacker' : 'defender';
}

function settleBattle(game: Game, battle: Battle): void {
  const pair = fighters(game, battle);
  if (!pair) return tell(game, 'no-battle');
  const outcome = (battle.outcome ??= expectedOutcome(game, battle) ?? 'attacker');
  const won = [outcome === 'attacker' || outcome === 'both', outcome === 'defender' || outcome === 'both'];
  tell(game, `battle.${outcome}`, { attacker: cardName(pair[0].card.face), defender: cardName(pair[1].card.face) });
  pair.forEach(({ seat, card }, side) => {
    trigger(game, seat, card, won[side] ? 'wins-battle' : 'loses-battle');
    if (!might(card, 'slayer')) return;
    battle.slayers.push({
      seat,
      face: glimpse(card.face),
      card: pair[1 - side]!.card.id,
      unsure: !has(card, 'slayer'),
    });
  });
  destroy(
    game,
    pair.filter((_, side) => !won[side]),
    { instead: battle.instead || undefined },
  );
}

/** Once such a battle is over its triggers can no longer go ahead of older effects, so it stops to let them be noted. */
const holdsOthersBack = (state: State, battle: Battle): boolean =>
  !battle.inAttack && state.effects.filter((effect) => effect.id < battle.id).length > 1;

export const BATTLE: Behaviours<Battle> = {
  'battle-start': {
    enter(game, battle) {
      triggerOn(game, battle.attacker, 'battles');
      triggerOn(game, battle.defender, 'battles');
      if (game.edition === '2010' && battle.inAttack && !theAttack(game)?.blocked) {
        triggerOn(game, battle.defender, 'attacked');
      }
    },
  },
  // Even a known result is shown first, so that it can be overruled in one touch.
  compare: { decides: () => true },
  'battle-result': { enter: settleBattle, decides: holdsOthersBack },
  'after-battle': {
    enter(game, battle) {
      endBattleMarkers(game);
      for (const slayer of battle.slayers)
        if (inPlay(game, slayer.card)) addEffect(game, { ...slayer, cause: 'slayer' });
    },
  },
};
