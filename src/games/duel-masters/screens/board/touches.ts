// What touching a card or a zone means, given what the player is in the middle of.
import type { Seat } from '../../../../core/seats';
import { isCreature, locate } from '../../rules/cards';
import { top } from '../../rules/frames';
import { onlyLooseEnds } from '../../rules/loose-ends';
import type { Standing } from '../../rules/order';
import { canStop } from '../../rules/possible';
import type { Card, Placed, Running, State } from '../../rules/state';
import type { StepId } from '../../rules/steps';
import { silentSkillers } from '../../rules/turn';
import type { Duel } from '../duel';
import { pace } from '../preferences';
import { openCard, openZone } from '../sheets/open';

export const currentStep = (state: State): StepId | undefined => (top(state) as Running | undefined)?.step;

/** The turn player's selected card, which the next touch on the other side attacks with. */
export function selectedAttacker(duel: Duel): Placed | undefined {
  const placed = locate(duel.state(), duel.intent('selected')?.card, ['battle']);
  return placed?.seat === duel.state().active && !placed.card.seals ? placed : undefined;
}

export function suitsAim(duel: Duel, seat: Seat, card: Card): boolean {
  const among = duel.intent('aim')?.among;
  // Some evolutions start from a tamaseed, which is no creature.
  return !among || (seat === among && !card.seals && (isCreature(card.face) || card.face.kind === 'tamaseed'));
}

/** The G-Strike that a touch on a creature would carry out. */
export function gStrike(duel: Duel): Standing | undefined {
  const first = duel.order().find(({ state }) => state === 'next') ?? duel.order()[0];
  return first?.effect.cause === 'g-strike' && first.state !== 'waiting' ? first : undefined;
}

function attack(duel: Duel, attacker: Placed, target?: number): void {
  const stops: StepId[] = duel.intent('selected')?.declaring
    ? ['attacker-window', 'defender-window', 'attack-triggers']
    : [];
  duel.play({ type: 'attack', attacker: attacker.card.id, target, pace: pace(), stops });
}

export function touchCard(duel: Duel, placed: Placed): void {
  const { seat, card } = placed;
  const state = duel.state();
  const [aim, blockers, attacker] = [duel.intent('aim'), duel.intent('blockers'), selectedAttacker(duel)];
  const strike = gStrike(duel);
  const theirs = seat !== state.active && !card.seals;

  if (aim) {
    if (suitsAim(duel, seat, card)) aim.onCard(placed);
  } else if (blockers && theirs) {
    const others = blockers.cards.filter((id) => id !== card.id);
    duel.intend({ kind: 'blockers', cards: others.length < blockers.cards.length ? others : [...others, card.id] });
  } else if (currentStep(state) === 'block' && theirs) duel.play({ type: 'block', cards: [card.id] });
  else if (currentStep(state) === 'silent-skill' && silentSkillers(state).includes(card)) {
    duel.play({ type: 'silent-skill', card: card.id });
  } else if (strike && canStop(state, strike.effect, card.id)) {
    if (strike.state === 'next') duel.play({ type: 'start', effect: strike.effect.id });
    duel.play({ type: 'finish', target: card.id });
  } else if (strike?.state === 'resolving') return;
  else if (!onlyLooseEnds(state) || state.winner) openCard(duel, card.id);
  else if (attacker && theirs) attack(duel, attacker, card.id);
  else duel.intend(duel.intent('selected')?.card === card.id ? undefined : { kind: 'selected', card: card.id });
}

export function touchShields(duel: Duel, seat: Seat): void {
  const attacker = selectedAttacker(duel);
  if (attacker && seat !== attacker.seat) attack(duel, attacker);
  else openZone(duel, seat, 'shields');
}
