/** What plain-scripts.ts makes of a chunk. `run` gives its exports. */
interface Chunk {
  css: string;
  run(ran: Record<string, unknown>, load: (files: string[]) => Promise<unknown>, meta: { url: string }): unknown;
}

/** The page's only script of its own. It is written out as text, so it may use nothing outside itself. */
export function startPage(entry: string, games: Record<string, string[]>): void {
  const fetched: Record<string, Promise<HTMLScriptElement & { chunk?: Chunk }>> = {};
  const ran: Record<string, unknown> = {};

  const get = (src: string): (typeof fetched)[string] =>
    (fetched[src] ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src, fetchPriority: 'high' });
      script.onload = () => resolve(script);
      script.onerror = () => {
        delete fetched[src];
        reject(new Error(`${src} could not be loaded`));
      };
      document.head.append(script);
    }));

  /** Runs in order those of the files that have not run, and gives the exports of the last. */
  async function load(files: string[]): Promise<unknown> {
    for (const [index, { chunk, src }] of (await Promise.all(files.map(get))).entries()) {
      if (ran[files[index]!]) continue;
      if (chunk!.css) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(chunk!.css);
        document.adoptedStyleSheets.push(sheet);
      }
      ran[files[index]!] = chunk!.run(ran, load, { url: src });
    }
    return ran[files.at(-1)!];
  }

  void load([entry]);
  try {
    // A relaunch fetches the last game's files, and wakes the database, while the entry is on its way.
    for (const file of games[localStorage['tableside.lastPlayed']] ?? []) get(file).catch(() => undefined);
    indexedDB.databases().catch(() => undefined);
  } catch {
    // Storage is blocked, or the device has never played.
  }
}
