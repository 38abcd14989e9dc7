import { onCleanup } from 'solid-js';

/** Longer than a slow phone takes over a frame, and too short to be noticed. */
const PAINTED_MS = 80;

/** Puts off what nobody sees until what they do see is drawn. Dropped if the calling component or effect ends first. */
export function afterPaint(action: () => void): void {
  const timer = setTimeout(action, PAINTED_MS);
  onCleanup(() => clearTimeout(timer));
}
