import type { Plugin, Rolldown } from 'vite';

/** A chunk's file, and all the scripts and styles that must arrive before it can run. */
function needs(bundle: Rolldown.OutputBundle, file: string): string[] {
  const chunk = bundle[file] as Rolldown.OutputChunk;
  if (chunk.isEntry) return [];
  return [file, ...(chunk.viteMetadata?.importedCss ?? []), ...chunk.imports.flatMap((it) => needs(bundle, it))];
}

/** Runs in the page before anything else has arrived. The key is `lastPlayed` of src/app/games.ts. */
const script = (files: Record<string, string[]>): string =>
  `try{for(const href of ${JSON.stringify(files)}[localStorage['tableside.lastPlayed']]??[])` +
  `document.head.append(Object.assign(document.createElement('link'),{href,crossOrigin:''},` +
  `href.endsWith('.css')?{rel:'preload',as:'style'}:{rel:'modulepreload'}));indexedDB.databases().catch(()=>{})}catch{}`;

/** The files of each game, by its id. */
const gameFiles = (bundle: Rolldown.OutputBundle): Record<string, string[]> =>
  Object.fromEntries(
    Object.values(bundle).flatMap((chunk) =>
      (chunk.type === 'chunk' ? chunk.moduleIds : []).flatMap((id) => {
        const game = /games\/([^/]+)\/game\.ts$/.exec(id)?.[1];
        return game ? [[game, [...new Set(needs(bundle, chunk.fileName))]]] : [];
      }),
    ),
  );

/** Has a relaunch fetch the last game's code, and wake the database, while the app's own script is on its way. */
export const headStart = (): Plugin => ({
  name: 'head-start',
  apply: 'build',
  // Before the style sheet, which an inline script would wait for.
  transformIndexHtml: (html, { bundle }) =>
    html.replace('<link rel="stylesheet"', (link) => `<script>${script(gameFiles(bundle!))}</script>\n    ${link}`),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const launched = Object.values(gameFiles(bundle)).flat();
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !(chunk.isEntry || launched.includes(chunk.fileName))) continue;
        // Chrome then compiles it on a background thread as it arrives, not piecemeal on the main one.
        chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      }
    },
  },
});
