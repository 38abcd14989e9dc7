// The borders between folders that docs/architecture.md describes.
const border = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    border(
      'core-stands-alone',
      { path: '^src/core/' },
      { pathNot: ['^src/core/', '^node_modules/(@tanstack/query-core|klona|valibot)/'] },
    ),
    border(
      'rules-are-pure',
      { path: '^src/games/([^/]+)/rules/' },
      { pathNot: ['^src/core/', '^src/games/$1/rules/', '^node_modules/valibot/'] },
    ),
    border('games-are-apart', { path: '^src/games/([^/]+)/' }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
    border('only-app-lists-games', { pathNot: '^src/(app|games)/' }, { path: '^src/(app|games)/' }),
    border('games-do-not-know-the-app', { path: '^src/games/' }, { path: '^src/app/' }),
    border('ui-knows-no-game', { path: '^src/ui/' }, { path: '^src/', pathNot: '^src/(ui|core)/' }),
    border('storage-is-opaque', { path: '^src/storage/' }, { path: '^src/', pathNot: '^src/(storage|core)/' }),
    border('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
