// The cards of the deck that a player brought, offered wherever a card is played.
import * as v from 'valibot';
import { DeckOffer } from '../../../cards/table';
import type { Seat } from '../../../core/seats';
import { creatures, otherSide } from '../rules/cards';
import { Face } from '../rules/face';
import { t } from '../text/sheets';
import { colours } from './board/looks';
import type { Duel } from './duel';

export const readFace = (data: unknown): Face | undefined => v.parse(v.fallback(v.optional(Face), undefined), data);

const Listed = v.object({ zone: v.optional(v.string(), 'main') });

export const deckFaces = (cards: unknown[] = [], zone = 'main'): Face[] =>
  cards.flatMap((card) => (v.is(Listed, card) && (card.zone ?? 'main') === zone && readFace(card)) || []);

export interface Offer {
  title: string;
  zone?: string;
  /** Offers each half of a twinpact by itself, as it is played. */
  halves?: boolean;
  fits?(face: Face): boolean;
  likely?(face: Face): boolean;
  /** Lower comes first. Without it, the dearest does. */
  rank?(face: Face): number;
}

/** Asks which card it is, if the seat has a deck with any that fit. Otherwise the card stays anonymous. */
export function withCard(duel: Duel, seat: Seat, offer: Offer, then: (face?: Face) => void): void {
  const { rank = (face: Face) => -(face.cost ?? 0) } = offer;
  const faces = deckFaces(duel.match.details().decks?.[seat]?.cards, offer.zone)
    .flatMap((face) => (offer.halves && face.twinpact && face.other ? [face, otherSide(face)] : [face]))
    .filter((face) => offer.fits?.(face) ?? true)
    .toSorted((a, b) => rank(a) - rank(b));
  if (faces.length === 0) return then();
  duel.open(
    () => (
      <DeckOffer
        title={offer.title}
        cards={faces}
        label={(face) => (
          <>
            <b class={`dm-cost ${colours(face)}`}>{face.cost}</b>{' '}
            {offer.halves && face.twinpact ? duel.called(face).split(' / ')[0] : duel.called(face)}
          </>
        )}
        likely={offer.likely}
        onPick={(face) => {
          duel.close();
          then(face);
        }}
        onClose={duel.close}
      />
    ),
    seat,
  );
}

/** An evolution may start from the graveyard or the mana zone, so its base is asked for, never assumed. */
export function withBase(duel: Duel, seat: Seat, face: Face, then: (onto: number[]) => void): void {
  if (!face.evolution || creatures(duel.state(), seat).length === 0) return then([]);
  duel.aim(t('evolve'), ({ card }) => then([card.id]), {
    among: seat,
    otherwise: { label: t('noBase'), give: () => then([]) },
  });
}
