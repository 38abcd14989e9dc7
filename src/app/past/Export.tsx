import { createSignal, type JSX, Show } from 'solid-js';
import { t as table } from '../../table/words';
import { Sheet } from '../../ui/Sheet';
import { exportFile } from './backup';
import { t } from './words';

/** Long enough for a phone to ask where the file should go. */
const DOWNLOAD_MS = 60_000;

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function share(file: File): Promise<void> {
  // Android's share sheet takes text files but not JSON ones.
  const files = [new File([file], `${file.name}.txt`, { type: 'text/plain' })];
  await navigator.share({ files }).catch((error: Error) => error.name === 'AbortError' || download(file));
}

/** Exports one game, or without an `id` everything. */
export default function Export(props: { id?: string; sharing?: boolean }): JSX.Element {
  const [busy, setBusy] = createSignal(false);
  const [trouble, setTrouble] = createSignal<string>();
  async function send(deliver: (file: File) => Promise<void> | void): Promise<void> {
    if (busy()) return;
    setBusy(true);
    try {
      const { file, complete } = await exportFile(props.id);
      await deliver(file);
      if (!complete) setTrouble(t('partial'));
    } catch (error) {
      setTrouble(t('exportFailed', { why: String(error) }));
    }
    setBusy(false);
  }
  return (
    <>
      <button class="button" data-testid="export" onClick={() => void send(download)}>
        {t(busy() ? 'working' : 'export')}
      </button>
      <Show when={props.sharing && 'share' in navigator}>
        <button class="button" onClick={() => void send(share)}>
          {table('share')}
        </button>
      </Show>
      <Show when={trouble()}>
        <Sheet title={t('export')} onClose={() => setTrouble(undefined)}>
          <p role="alert">{trouble()}</p>
        </Sheet>
      </Show>
    </>
  );
}
