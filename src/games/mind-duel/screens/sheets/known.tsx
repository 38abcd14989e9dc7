// Cards that the library or a chosen deck knows. None of it is needed to play.
import type { JSX } from 'solid-js';
import * as v from 'valibot';
import { CardName, DeckChoice, DeckOffer } from '../../../../cards/table';
import { Natural } from '../../../../core/schema';
import type { Seat } from '../../../../core/seats';
import type { SeatDeck } from '../../../../storage/records';
import type { Printed } from '../../rules/commands';
import { cardsOutside } from '../../rules/field';
import { type Character, DECK_LIMIT, type Face, readFace } from '../../rules/state';
import { type Duel, GAME, useDuel } from '../duel';

/** Offers the cards of that player's deck that may fit, or goes straight on when there are none. */
export function pickCard(duel: Duel, seat: Seat, fits: (card: Face) => boolean, then: (card?: Printed) => void): void {
  const deck = duel.match.details().decks?.[seat];
  const cards = deck?.cards.flatMap((card) => readFace(card) ?? []).filter(fits) ?? [];
  if (cards.length === 0) return then();
  duel.open(
    () => (
      <DeckOffer
        title={deck!.name}
        cards={cards}
        label={({ name, attack }) => (
          <span>
            {name} <span class="note">{attack}</span>
          </span>
        )}
        onPick={(card) => then(card && { name: card.name, attack: card.attack, mind: card.mind })}
        onClose={duel.close}
      />
    ),
    seat,
  );
}

export function CharacterName(props: { character: Character }): JSX.Element {
  const { play } = useDuel();
  const card = (): Face => {
    const { name, type, attack, mind } = props.character;
    return { name, type, attack, mind };
  };
  function describe(picked: Face): void {
    const { id, type, attack, mind } = props.character;
    const facts = {
      name: picked.name,
      type: picked.type ?? type,
      attack: picked.attack ?? attack,
      mind: picked.mind ?? mind,
    };
    play({ type: 'describe', id, facts });
  }
  return <CardName game={GAME} card={card()} read={readFace} onChange={describe} />;
}

const counted = v.object({ count: Natural });

/** Decks may be smaller than the limit, so choosing one also sets how many cards are left to draw. */
export function Decks(): JSX.Element {
  const { state, play } = useDuel();
  function resize(seat: Seat, chosen?: SeatDeck): void {
    const size = chosen?.cards.reduce<number>((sum, card) => sum + (v.is(counted, card) ? card.count : 0), 0);
    const deck = Math.max(0, (size ?? DECK_LIMIT) - cardsOutside(state(), seat));
    if (deck !== state().players[seat].deck) play({ type: 'catchUp', counts: { [seat]: { deck } } });
  }
  return <DeckChoice game={GAME} onChosen={resize} />;
}
