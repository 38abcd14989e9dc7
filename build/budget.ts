import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In gzipped bytes. */
interface Sizes {
  /** The page and its first script. */
  firstScreen: number;
  /** The service worker and every file that it names. */
  offlineCache: number;
}

function weigh(dist: string): Sizes {
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => path.extname(file));
  const read = (file: string): Buffer => readFileSync(path.join(dist, file));
  const withNamed = (root: string, among: string[]): number => {
    const text = read(root).toString();
    const named = new Set([root, ...among.filter((file) => text.includes(file))]);
    return [...named].reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);
  };
  const entry = files.filter((file) => file.startsWith('assets/index'));
  return { firstScreen: withNamed('index.html', entry), offlineCache: withNamed('sw.js', files) };
}

/** Fails the build when the app outgrows its limits. */
export function budget(limits: Sizes): Plugin {
  return {
    name: 'budget',
    apply: 'build',
    enforce: 'post',
    closeBundle: {
      // After the service worker is written.
      order: 'post',
      sequential: true,
      handler(error) {
        if (error) return;
        const { root, build, logger } = this.environment.config;
        const sizes = weigh(path.resolve(root, build.outDir));
        for (const [part, name] of [
          ['firstScreen', 'First screen'],
          ['offlineCache', 'Offline cache'],
        ] as const) {
          const line = `${name}: ${(sizes[part] / 1000).toFixed(1)} kB gzip of at most ${limits[part] / 1000} kB`;
          if (sizes[part] > limits[part]) this.error(line);
          logger.info(line);
        }
      },
    },
  };
}
