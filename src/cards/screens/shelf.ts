import { type Remote, wrap } from 'comlink';
import { type Accessor, createSignal, onCleanup } from 'solid-js';
import type { CardGame } from '../game';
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
  /** Gives the worker a job. It rejects if the worker cannot start or dies. */
  ask<Result>(job: (work: Remote<Work>) => Promise<Result>): Promise<Result>;
  /** Ends the worker with whatever it is doing, and frees its memory. */
  stop(): void;
}

export function openShelf(game: CardGame, startWorker: () => Worker): Shelf {
  const [cards, setCards] = createSignal<Card[]>();
  const [failed, setFailed] = createSignal(false);
  let worker: { thread: Worker; work: Remote<Work> } | undefined;
  function stop(): void {
    worker?.thread.terminate();
    worker = undefined;
  }
  async function reload(): Promise<void> {
    const loaded = await loadCards(game.id).catch(() => undefined);
    setFailed(!loaded);
    setCards(loaded ?? []);
  }
  const ask: Shelf['ask'] = (job) =>
    new Promise((resolve, reject) => {
      if (!worker) {
        // Wrapped once: when any wrapper is collected, the worker stops listening to them all.
        const thread = startWorker();
        worker = { thread, work: wrap<Work>(thread) };
      }
      worker.thread.addEventListener('error', ({ message }) => {
        stop();
        reject(new Error(message));
      });
      job(worker.work).then(resolve, reject);
    });
  onCleanup(stop);
  void reload();
  return { game, cards, reload, ask, stop, trouble: () => (failed() ? t('notLoaded') : undefined) };
}
