import { bind } from '../../../src/reference/books';

const listings = import.meta.glob('../../../src/games/*/index.ts', { eager: true, import: 'default' });
const ruleIds = import.meta.glob('../../../src/games/*/rules/rule-ids.ts', { eager: true, import: 'RULE_IDS' });

/** Every game's real rulebook. */
export const books = await Promise.all(
  Object.values(listings).map(async (game) => bind(game.id, game.name, (await game.rulebook()).default)),
);

export const toolPaths = Object.values(listings).flatMap((game) => game.tools.map((tool) => tool.path));

/** The rules that a game's table, warnings and log cite. */
export const citedBy = (game) => ruleIds[`../../../src/games/${game}/rules/rule-ids.ts`];
