import { createSignal } from 'solid-js';
import { registerSW } from 'virtual:pwa-register';

/** `insecure`: plain HTTP, where browsers allow no service worker. */
export type Readiness = 'preparing' | 'ready' | 'insecure' | 'unable';

const [readiness, setReadiness] = createSignal<Readiness>('preparing');
const [update, setUpdate] = createSignal<() => Promise<void>>();
const [install, setInstall] = createSignal<() => Promise<void>>();
export { install, readiness, update };

/** vite.config.ts has the service worker look here for any file that it no longer has. */
const EARLIER = 'tableside-earlier';

/** A new worker deletes the old files, which pages that are still open need for screens they have not shown yet. */
async function keepFilesOfThisVersion(): Promise<void> {
  await caches.delete(EARLIER);
  const earlier = await caches.open(EARLIER);
  for (const name of await caches.keys()) {
    if (!name.startsWith('tableside-precache')) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) await earlier.put(request, (await cache.match(request))!);
  }
}

/** Caches the app and watches for new versions. A page reloads only when its own player asks. */
export function goOffline(): void {
  if (!navigator.serviceWorker || import.meta.env.DEV)
    return void setReadiness(isSecureContext ? 'unable' : 'insecure');
  let asked = false;
  const reload = async (): Promise<void> => location.reload();
  const activate = registerSW({
    immediate: true,
    onNeedRefresh: () =>
      setUpdate(() => async () => {
        asked = true;
        // A full disk must not stand in the way of an update.
        await keepFilesOfThisVersion().catch(() => undefined);
        await activate();
      }),
    // Workbox misses a change of worker on the page that installed the first one, so it is heard below.
    onNeedReload: () => undefined,
    onRegisterError: () => setReadiness('unable'),
    onRegisteredSW: (_, registration) =>
      document.addEventListener(
        'visibilitychange',
        () => document.hidden || registration?.update().catch(() => undefined),
      ),
  });
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    setReadiness('ready');
    if (asked) void reload();
    else if (update()) setUpdate(() => reload);
  });
  // A page that was force-reloaded has no worker in control, though the app is cached.
  void navigator.serviceWorker.getRegistration().then((it) => it?.active && setReadiness('ready'));
}

/** Whether the browser promises not to clear the app's data when it runs short of space. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  setInstall(() => async () => {
    setInstall(undefined);
    await (event as Event & { prompt(): Promise<void> }).prompt();
  });
});
addEventListener('appinstalled', () => setInstall(undefined));
