import type { CardGame, GameCards } from '../../cards/game';
import { GAMES } from '../games';

const MODULES = import.meta.glob<GameCards>('../../games/*/cards/index.ts', { eager: true, import: 'default' });

/** The games that have a `cards` folder. */
export const CARD_GAMES: readonly CardGame[] = GAMES.flatMap(({ id, name }) => {
  const cards = MODULES[`../../games/${id}/cards/index.ts`];
  return cards ? [{ id, name, cards }] : [];
});

export const startWorker = (): Worker => new Worker(new URL('./cards.worker.ts', import.meta.url), { type: 'module' });
