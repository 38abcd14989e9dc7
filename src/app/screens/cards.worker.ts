import { expose } from 'comlink';
import type { CardReader } from '../../cards/game';
import { work } from '../../cards/import/worker';

const READERS = import.meta.glob<CardReader>('../../games/*/cards/facts.ts', { eager: true, import: 'default' });

expose(work((game) => READERS[`../../games/${game}/cards/facts.ts`]!));
