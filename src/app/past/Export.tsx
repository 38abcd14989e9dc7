import { createSignal, type JSX, Show } from 'solid-js';
import { t as table } from '../../table/words';
import { download } from '../../ui/download';
import { Sheet } from '../../ui/Sheet';
import { exportFile } from './backup';
import { createJob } from './job';
import { t } from './words';

async function share(file: File): Promise<void> {
  // Android's share sheet takes text files but not JSON ones.
  const files = [new File([file], `${file.name}.txt`, { type: 'text/plain' })];
  await navigator.share({ files }).catch((error: Error) => error.name === 'AbortError' || download(file));
}

/** Exports one game, or without an `id` everything. */
export default function Export(props: { id?: string; sharing?: boolean }): JSX.Element {
  const job = createJob();
  const [trouble, setTrouble] = createSignal<string>();
  const send = (deliver: (file: File) => Promise<void> | void): Promise<unknown> =>
    job
      .run(async (progress) => {
        const { file, complete } = await exportFile(props.id, progress);
        await deliver(file);
        if (!complete) setTrouble(t('partial'));
      })
      .catch((error: unknown) => setTrouble(t('exportFailed', { why: (error as Error).name })));
  return (
    <>
      <button class="button" data-testid="export" onClick={() => void send(download)}>
        {job.label() ?? t('export')}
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
