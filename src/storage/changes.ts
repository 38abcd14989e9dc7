import { onCleanup } from 'solid-js';
import { packRested } from './resting';

/** Without an id, any game may have changed. */
type Listener = (id?: string) => void;

const listeners = new Set<Listener>();
const otherTabs = globalThis.document && new BroadcastChannel('tableside');

export function tellThisTab(id?: string): void {
  for (const listener of listeners) listener(id);
}

export const tellOtherTabs = (id?: string): void => otherTabs?.postMessage(id);

/** While the calling component lives, hears of changes to stored games that it did not make. */
export function onChange(listener: Listener): void {
  listeners.add(listener);
  onCleanup(() => listeners.delete(listener));
}

otherTabs?.addEventListener('message', (event: MessageEvent<string | null>) => tellThisTab(event.data ?? undefined));
globalThis.document?.addEventListener('visibilitychange', () => {
  // Nobody waits for a hidden page. What it fails to pack stays as it was.
  if (document.hidden) packRested().catch(() => undefined);
  // A frozen page misses messages, and they are not sent again.
  else tellThisTab();
});
