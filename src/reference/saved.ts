import { type Accessor, createSignal } from 'solid-js';

const RECENT = 5;

/** A list of entry ids on this device. Where storage is blocked or full it lasts until the page closes. */
function savedIds(name: string): [Accessor<string[]>, (change: (ids: string[]) => string[]) => void] {
  const key = `tableside.${name}`;
  const [ids, setIds] = createSignal<string[]>([]);
  const read = (): void => {
    try {
      setIds(localStorage.getItem(key)?.split(' ').filter(Boolean) ?? []);
    } catch {
      // The list starts empty.
    }
  };
  read();
  addEventListener('storage', (event) => event.key === key && read());
  return [
    ids,
    (change) => {
      const changed = setIds(change);
      try {
        localStorage.setItem(key, changed.join(' '));
      } catch {
        // The signal still holds it.
      }
    },
  ];
}

const [bookmarks, changeBookmarks] = savedIds('bookmarks');
const [recents, changeRecents] = savedIds('recent-rules');
export { bookmarks, recents };

const without = (ids: string[], id: string): string[] => ids.filter((other) => other !== id);

export const toggleBookmark = (id: string): void =>
  changeBookmarks((ids) => (ids.includes(id) ? without(ids, id) : [...ids, id]));

export const addBookmarks = (more: string[]): void => changeBookmarks((ids) => [...new Set([...ids, ...more])]);

export const noteRead = (id: string): void => changeRecents((ids) => [id, ...without(ids, id)].slice(0, RECENT));
