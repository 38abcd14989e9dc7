import { SEATS } from '../../../core/seats';
import type { Card, Game, Marker } from './state';

export function addMarker(card: Card, marker: Marker): void {
  (card.markers ??= []).push(marker);
}

export function expireOn(card: Card, over: (marker: Marker) => boolean): void {
  if (!card.markers?.some(over)) return;
  const kept = card.markers.filter((marker) => !over(marker));
  card.markers = kept.length > 0 ? kept : undefined;
}

export function expire(game: Game, over: (marker: Marker) => boolean): void {
  for (const seat of SEATS) for (const card of game.sides[seat].battle.cards) expireOn(card, over);
}

export const endBattleMarkers = (game: Game): void => expire(game, ({ until }) => until === 'battle');

export const endAttackMarkers = (game: Game): void =>
  expire(game, ({ until }) => until === 'attack' || until === 'battle');

export const endTurnMarkers = (game: Game): void =>
  expire(game, ({ until }) => until === 'turn' || until === 'attack' || until === 'battle');
