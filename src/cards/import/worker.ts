import type { CardReader } from '../game';
import type { Facts } from '../records';
import { deckText } from './deck-file';
import { download } from './files';
import { readFiles, type Report, saveCards } from './import';
import { type Refused, refused } from './refusal';

export interface Work {
  /** `progress` gets 1 before anything is saved, and is waited for: from then on it is too late to cancel. */
  importCards(game: string, from: File[] | string, progress: (share: number) => unknown): Promise<Report | Refused>;
  deckText(file: Blob): Promise<string | Refused>;
  readText(game: string, text: string): Facts;
}

/** What the worker does, given each game's reader. */
export const work = (readerOf: (game: string) => CardReader): Work => ({
  async importCards(game, from, progress) {
    try {
      const files = typeof from === 'string' ? [await download(from)] : from;
      let shown = 0;
      const { cards, ...report } = await readFiles(files, readerOf(game), (share) => {
        if (share - shown > 0.02 && share < 1) progress((shown = share));
      });
      await progress(1);
      return { ...report, ...(await saveCards(game, cards)) };
    } catch (error) {
      return refused(error);
    }
  },
  deckText: (file) => deckText(file).catch(refused),
  readText: (game, text) => readerOf(game).factsOf({ cells: { name: '', text } }, () => undefined),
});
