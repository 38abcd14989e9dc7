import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { Sheet } from '../ui/Sheet';
import { useTable } from './context';
import { t } from './words';

const PAGE = 60;

export function LogSheet(props: { onClose: () => void }): JSX.Element {
  const { match, say } = useTable();
  const [log] = createResource(() => match.log(), { initialValue: [] });
  const [shown, setShown] = createSignal(PAGE);
  return (
    <Sheet title={t('log')} onClose={props.onClose}>
      <ol class="log" tabindex="0" aria-label={t('log')}>
        <For each={log.latest.slice(-shown()).toReversed()}>
          {(touch) => (
            <li>
              <For each={touch.happened}>{(line) => <p>{say(line)}</p>}</For>
            </li>
          )}
        </For>
      </ol>
      <Show when={log.latest.length > shown()}>
        <button class="button" onClick={() => setShown(shown() + PAGE)}>
          {t('earlier')}
        </button>
      </Show>
    </Sheet>
  );
}
