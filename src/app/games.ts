import digimonAlpha from '../games/digimon-alpha';
import duelMasters from '../games/duel-masters';
import mindDuel from '../games/mind-duel';
import type { Listing } from '../match/types';

export const GAMES: readonly Listing[] = [duelMasters, digimonAlpha, mindDuel];
