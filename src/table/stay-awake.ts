import { onCleanup } from 'solid-js';
import { afterPaint } from '../ui/after-paint';

/** Keeps the screen on while the calling component lives. The browser drops the lock whenever the page hides. */
export function stayAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    // Absent on plain HTTP, and refused on a low battery; play goes on either way.
    lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  const renew = (): void => {
    lock = undefined;
    if (!document.hidden) request();
  };
  const leaving = new AbortController();
  document.addEventListener('visibilitychange', renew, { signal: leaving.signal });
  // Safari grants it only after a touch.
  document.addEventListener('click', () => void lock?.then((held) => held ?? renew()), {
    signal: leaving.signal,
    once: true,
  });
  afterPaint(request);
  onCleanup(() => {
    leaving.abort();
    void lock?.then((held) => held?.release());
  });
}
