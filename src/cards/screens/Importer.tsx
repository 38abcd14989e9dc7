import { proxy } from 'comlink';
import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Report } from '../import/import';
import { type Refused, refused } from '../import/refusal';
import { FileButton, Trouble } from './parts';
import type { Shelf } from './shelf';
import { figure, limits, refusal, t } from './words';

const Imported = (props: { report: Report }): JSX.Element => (
  <>
    <p>
      {t('imported', {
        added: figure(props.report.added),
        updated: figure(props.report.updated),
        unchanged: figure(props.report.unchanged),
      })}
    </p>
    <Show when={props.report.repeats}>{(n) => <p class="note">{t('repeats', { n: n() })}</p>}</Show>
    <For each={props.report.skipped}>
      {({ why, count, examples }) => (
        <details class="cards-details">
          <summary>{t(`skip.${why}`, { ...limits(), n: count })}</summary>
          <ul class="cards-lines">
            <For each={count > examples.length ? [...examples, '…'] : examples}>{(it) => <li>{it}</li>}</For>
          </ul>
        </details>
      )}
    </For>
  </>
);

export function Importer(props: { shelf: Shelf }): JSX.Element {
  const { shelf } = props;
  const [progress, setProgress] = createSignal<number>();
  const [report, setReport] = createSignal<Report>();
  const [trouble, setTrouble] = createSignal<Refused>();
  const [asking, setAsking] = createSignal(false);
  /** Lists that are chosen during an import wait their turn. */
  let queue = Promise.resolve();
  let running = new AbortController();

  async function run(from: File[] | string, cancelled: AbortSignal): Promise<void> {
    if (cancelled.aborted) return;
    setReport(undefined);
    setTrouble(undefined);
    setProgress(0);
    const onProgress = proxy((share: number) => progress() === undefined || setProgress(share));
    const result = await shelf
      .ask(async (work) => work.importCards(shelf.game.id, from, onProgress), cancelled)
      .catch(refused);
    if ('refused' in result) setTrouble(result);
    else {
      await shelf.reload();
      setReport(result);
    }
    setProgress(undefined);
  }
  function start(from: File[] | string): void {
    const { signal } = running;
    queue = queue.then(() => run(from, signal));
  }
  function cancel(): void {
    running.abort();
    running = new AbortController();
  }

  return (
    <>
      <div class="chips">
        <FileButton id="card-file" label={t('importFile')} primary={!shelf.cards()?.length} multiple onFiles={start} />
        <button class="button" aria-expanded={asking()} onClick={() => setAsking(!asking())}>
          {t('fromAddress')}
        </button>
      </div>
      <Show when={asking()}>
        <form
          class="cards-line"
          onSubmit={(event) => {
            event.preventDefault();
            start(event.currentTarget.querySelector('input')!.value);
          }}
        >
          <input inputMode="url" required aria-label={t('address')} placeholder="https://" autocapitalize="off" />
          <button class="button">{t('import')}</button>
        </form>
      </Show>
      <Show when={progress() !== undefined}>
        <div class="cards-line">
          <label class="field">
            <span>{t(progress() === 1 ? 'saving' : 'reading')}</span>
            <progress value={progress()} />
          </label>
          <Show when={progress() !== 1}>
            <button class="button" onClick={cancel}>
              {t('cancel')}
            </button>
          </Show>
        </div>
      </Show>
      <Trouble text={trouble() && `${refusal(trouble()!)} ${t('nothingImported')}`} />
      <div role="status">
        <Show when={report()} fallback={<p class="note">{t('shapes')}</p>}>
          {(it) => <Imported report={it()} />}
        </Show>
      </div>
    </>
  );
}
