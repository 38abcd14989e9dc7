import { onCleanup } from 'solid-js';

const closers: (() => void)[] = [];
let rewinding = false;

const depth = (): number => (history.state as { sheets?: number } | null)?.sheets ?? 0;

/** Keeps one step of browser history for each open sheet. Going back is asynchronous, so one move runs at a time. */
function matchHistory(): void {
  if (rewinding) return;
  while (depth() < closers.length) history.pushState({ sheets: depth() + 1 }, '');
  if (depth() > closers.length) {
    rewinding = true;
    history.go(closers.length - depth());
  }
}

addEventListener('popstate', () => {
  if (!rewinding) for (const close of closers.slice(depth()).toReversed()) close();
  rewinding = false;
  matchHistory();
});

/** While the calling component lives, Back calls `close` in place of leaving the screen. */
export function backCloses(close: () => void): void {
  closers.push(close);
  queueMicrotask(matchHistory);
  onCleanup(() => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(matchHistory);
  });
}
