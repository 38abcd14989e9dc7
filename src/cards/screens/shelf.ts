import { type Remote, wrap } from 'comlink';
import { type Accessor, createSignal } from 'solid-js';
import type { CardGame } from '../game';
import { Refusal } from '../import/refusal';
import type { Work } from '../import/worker';
import { loadCards } from '../library';
import type { Card } from '../records';
import { t } from './words';

export interface ScreenProps {
  games: readonly CardGame[];
  startWorker(): Worker;
}

/** One game's library, as the parts of a screen share it. */
export interface Shelf {
  game: CardGame;
  /** Undefined until they are loaded. */
  cards: Accessor<Card[] | undefined>;
  reload(): Promise<void>;
  trouble: Accessor<string | undefined>;
  /** Gives a job a worker of its own, whose memory goes with it. Rejects if it cannot start, dies or is cancelled. */
  ask<Result>(job: (work: Remote<Work>) => Promise<Result>, cancel?: AbortSignal): Promise<Result>;
}

export function openShelf(game: CardGame, startWorker: () => Worker): Shelf {
  const [cards, setCards] = createSignal<Card[]>();
  const [failed, setFailed] = createSignal(false);
  async function reload(): Promise<void> {
    const loaded = await loadCards(game.id).catch(() => undefined);
    setFailed(!loaded);
    setCards(loaded ?? []);
  }
  async function ask<Result>(job: (work: Remote<Work>) => Promise<Result>, cancel?: AbortSignal): Promise<Result> {
    const worker = startWorker();
    return new Promise<Result>((resolve, reject) => {
      worker.addEventListener('error', () => reject(new Refusal('stopped')));
      cancel?.addEventListener('abort', () => reject(new Refusal('cancelled')));
      job(wrap<Work>(worker)).then(resolve, reject);
    }).finally(() => worker.terminate());
  }
  void reload();
  return { game, cards, reload, ask, trouble: () => (failed() ? t('notLoaded') : undefined) };
}
