import { createMemo, createSelector, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { CardField } from '../../../../table/CardField';
import { possibleBlockers } from '../../rules/attack';
import { has, inPlay, isCreature, isSick, powerOf } from '../../rules/cards';
import { cannotAttack } from '../../rules/check';
import { theAttack, topIs } from '../../rules/frames';
import { canStop } from '../../rules/possible';
import type { Card } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { breakLine, colours, initials, notes, powerLine, spoken } from './looks';
import { gStrike, selectedAttacker, suitsAim, touchCard } from './touches';

function CardView(props: { seat: Seat; card: Card; chosen: boolean; hinted: boolean; fighting: boolean }): JSX.Element {
  const duel = useDuel();
  const { state } = duel;
  // Said only where it is what keeps the creature from attacking, since a card has room for one remark.
  const sick = createMemo(
    () =>
      props.seat === state().active &&
      !props.card.tapped &&
      !has(props.card, 'cannot-attack') &&
      isSick(state(), props.card),
  );
  const power = createMemo(() => powerLine(props.card, powerOf(state(), props.card)));
  const host = createMemo(() => (props.card.on === undefined ? undefined : inPlay(state(), props.card.on)?.card.face));
  const remarks = createMemo(() =>
    [sick() && t('justIn'), host() && t('on', { card: duel.called(host()!) }), ...notes(props.card)].filter(Boolean),
  );
  return (
    <button
      class={`dm-card ${colours(props.card.face)}`}
      classList={{
        sick: sick(),
        hinted: props.hinted,
        fighting: props.fighting && !props.hinted,
        sealed: Boolean(props.card.seals),
        piled: Boolean(props.card.under),
      }}
      data-testid={isCreature(props.card.face) ? 'creature' : 'element'}
      data-tapped={String(props.card.tapped ?? false)}
      aria-pressed={props.chosen}
      aria-label={spoken(duel.called(props.card.face), props.card, power(), remarks())}
      onClick={() => touchCard(duel, { seat: props.seat, zone: 'battle', card: props.card })}
    >
      <span class="dm-face" aria-hidden="true">
        <span class="dm-corner">
          <b>{props.card.face.cost}</b>
          {breakLine(props.card) || initials(props.card.face)}
        </span>
        <span class="dm-name">{props.card.face.name}</span>
        <span class="dm-remark">{remarks()[0]}</span>
        <b class="dm-power">{power()}</b>
      </span>
    </button>
  );
}

export function BattleZone(props: { seat: Seat }): JSX.Element {
  const duel = useDuel();
  const { state } = duel;
  const cards = createMemo(() => state().sides[props.seat].battle.cards);
  const among = (ids: () => (number | undefined)[]): ((id: number) => boolean) =>
    createSelector(ids, (id: number, list) => list.includes(id));

  const chosen = among(
    () => duel.intent('blockers')?.cards ?? [(duel.intent('selected') ?? duel.intent('evolve'))?.card],
  );
  const fighting = among(() => {
    const [attack, battle] = [theAttack(state()), topIs(state(), 'battle')];
    return [attack?.attacker, attack?.target, battle?.attacker, battle?.defender];
  });
  const hinted = among(() => {
    const only = (suits: (card: Card) => boolean): number[] =>
      cards()
        .filter(suits)
        .map(({ id }) => id);
    const strike = gStrike(duel)?.effect;
    if (duel.intent('aim')) return only((card) => suitsAim(duel, props.seat, card));
    if (strike) return only(({ id }) => canStop(state(), strike, id));
    if (props.seat === state().active) return [];
    const [attack, attacker] = [topIs(state(), 'attack'), selectedAttacker(duel)?.card];
    if (attack?.step === 'block') return possibleBlockers(state(), attack).map(({ id }) => id);
    return attacker ? only((card) => !card.seals && !cannotAttack(state(), attacker, card)) : [];
  });

  return (
    <CardField
      seat={props.seat}
      label={t('zone.battle')}
      cards={cards()}
      active={props.seat === state().active}
      testId={`${props.seat}-battle`}
    >
      {(card, id) => (
        <CardView seat={props.seat} card={card()} chosen={chosen(id)} hinted={hinted(id)} fighting={fighting(id)} />
      )}
    </CardField>
  );
}
