// A card's sheet and its zone's sheet each lead to the other.
import type { Seat } from '../../../../core/seats';
import type { Zone } from '../../rules/state';
import type { Duel } from '../duel';
import { CardSheet } from './CardSheet';
import { ZoneSheet } from './ZoneSheet';

export const openCard = (duel: Duel, id: number): void =>
  duel.open(() => <CardSheet id={id} onSeveral={({ seat, zone }) => openZone(duel, seat, zone, [id])} />);

export const openZone = (duel: Duel, seat: Seat, zone: Zone, chosen?: number[]): void =>
  duel.open(() => <ZoneSheet seat={seat} zone={zone} chosen={chosen} onCard={(id) => openCard(duel, id)} />);
