import { createResource, createSignal, type JSX } from 'solid-js';
import type { Progress } from '../../storage/backup';
import { importFile } from './backup';
import Export from './Export';
import { createJob } from './job';
import { t } from './words';

export function BackupBox(props: { onImport: () => void }): JSX.Element {
  let picker!: HTMLInputElement;
  let said!: HTMLParagraphElement;
  const [outcome, setOutcome] = createSignal('');
  const [persisted] = createResource(async () => navigator.storage?.persisted?.().catch(() => false));
  const job = createJob();
  async function take(progress: Progress): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    setOutcome('');
    setOutcome(await importFile(file, progress).catch(() => t('failed')));
    said.scrollIntoView({ block: 'nearest' });
    picker.value = '';
    props.onImport();
  }
  return (
    <section class="box stack" aria-label={t('backup')}>
      <h2>{t('backup')}</h2>
      <p class="note">{t('backupNote')}</p>
      <p class="note">{t(persisted() ? 'persisted' : 'evictable')}</p>
      <div class="chips">
        <Export sharing />
        <button class="button" onClick={() => job.label() ?? picker.click()}>
          {job.label() ?? t('import')}
        </button>
      </div>
      <input ref={picker} type="file" hidden data-testid="backup-file" onChange={() => void job.run(take)} />
      <p ref={said} class="past-outcome" role="status" data-testid="import-outcome">
        {outcome()}
      </p>
    </section>
  );
}
