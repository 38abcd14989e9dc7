// Ships the app as plain scripts in place of modules. Chrome compiles a plain script whole when the service worker
// stores it, and a module only as it is used, so this takes compiling out of every launch: see docs/speed.md.
import path from 'node:path';
import MagicString from 'magic-string';
import { type ESTree, minifySync, parseAst, type Plugin, type Rolldown, Visitor } from 'vite';
import { startPage } from './start-page.ts';

type Bundle = Rolldown.OutputBundle;
type Chunk = Rolldown.OutputChunk;

/** The bundler's few lines of helpers are not worth a file, so each chunk that uses them gets a copy. */
const isHelpers = (chunk: Chunk): boolean => chunk.name === 'rolldown-runtime';

/** A chunk's file, after all those that must run before it. The entry has always run. */
function inOrder(bundle: Bundle, file: string): string[] {
  const chunk = bundle[file] as Chunk;
  if (chunk.isEntry || isHelpers(chunk)) return [];
  return [...new Set([...chunk.imports.flatMap((it) => inOrder(bundle, it)), file])];
}

const nameOf = (node: ESTree.ModuleExportName): string => ('name' in node ? node.name : node.raw!);

/** The chunk as a function that gives its exports. They are copied once, so the linter forbids exporting a variable. */
function toFunction(bundle: Bundle, chunk: Chunk): string {
  const code = new MagicString(chunk.code);
  const fileOf = (source: ESTree.Expression): string =>
    path.posix.join(path.posix.dirname(chunk.fileName), chunk.code.slice(source.start + 1, source.end - 1));
  const exported: string[] = [];
  new Visitor({
    ImportDeclaration({ start, end, source, specifiers }) {
      const names = (specifiers as ESTree.ImportSpecifier[]).map((it) => `${nameOf(it.imported)}:${it.local.name}`);
      const from = bundle[fileOf(source)] as Chunk;
      const exports = isHelpers(from) ? `(${toFunction(bundle, from)})()` : `$ran[${JSON.stringify(from.fileName)}]`;
      code.update(start, end, `const{${names.join()}}=${exports};`);
    },
    ExportNamedDeclaration({ start, end, specifiers }) {
      exported.push(...specifiers.map((it) => `${nameOf(it.exported)}:${nameOf(it.local)}`));
      code.remove(start, end);
    },
    ImportExpression: ({ start, end, source }) =>
      void code.update(start, end, `$load(${JSON.stringify(inOrder(bundle, fileOf(source)))})`),
    MetaProperty({ start, end, meta }) {
      if (meta.name === 'import') code.update(start, end, '$meta');
    },
  }).visit(parseAst(chunk.code));
  return `($ran,$load,$meta)=>{${code.toString()}\nreturn{${exported.join()}}}`;
}

/** The files of each game, by its id. */
const gameFiles = (bundle: Bundle): Record<string, string[]> =>
  Object.fromEntries(
    Object.values(bundle).flatMap((chunk) =>
      (chunk.type === 'chunk' ? chunk.moduleIds : []).flatMap((id) => {
        const game = /games\/([^/]+)\/game\.ts$/.exec(id)?.[1];
        return game ? [[game, inOrder(bundle, chunk.fileName)]] : [];
      }),
    ),
  );

const chunksOf = (bundle: Bundle): Chunk[] => Object.values(bundle).filter((it) => it.type === 'chunk');

export function plainScripts(): Plugin[] {
  const styles = new Map<string, string>();
  return [
    {
      name: 'styles-in-scripts',
      apply: 'build',
      // Before Vite links the style sheets: every file costs a launch one trip to the service worker.
      generateBundle(_, bundle) {
        for (const { fileName, viteMetadata } of chunksOf(bundle)) {
          const files = [...viteMetadata!.importedCss];
          styles.set(fileName, files.map((file) => (bundle[file] as Rolldown.OutputAsset).source).join(''));
          for (const file of files) delete bundle[file];
          viteMetadata!.importedCss.clear();
        }
      },
    },
    {
      name: 'plain-scripts',
      apply: 'build',
      // A cached file is known by its name alone.
      augmentChunkHash: () => String(toFunction),
      transformIndexHtml(html, { bundle, chunk }) {
        const call = `(${String(startPage)})(${JSON.stringify(chunk!.fileName)},${JSON.stringify(gameFiles(bundle!))})`;
        return {
          html: html.replace(/\s*<script type="module".*?<\/script>/, ''),
          tags: [{ tag: 'script', children: minifySync('', call).code, injectTo: 'body' }],
        };
      },
      generateBundle: {
        order: 'post',
        handler(_, bundle) {
          for (const chunk of chunksOf(bundle).filter((it) => !isHelpers(it))) {
            const part = `{css:${JSON.stringify(styles.get(chunk.fileName))},run:${toFunction(bundle, chunk)}}`;
            chunk.code = `"use strict";document.currentScript.chunk=${part}`;
          }
          for (const { fileName } of chunksOf(bundle).filter(isHelpers)) delete bundle[fileName];
        },
      },
    },
  ];
}
