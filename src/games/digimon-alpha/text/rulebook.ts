import type { Rulebook } from '../../../core/entry';

export default { version: ['', '', ''], firstGame: '', chapters: [], charts: [] } satisfies Rulebook;
