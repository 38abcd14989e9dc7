import { createResource, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { Sheet } from '../ui/Sheet';
import { useTable } from './context';
import { t } from './words';

const PAGE = 60;

export function LogSheet(props: { onClose: () => void }): JSX.Element {
  const { match, say } = useTable();
  const [shown, setShown] = createSignal(PAGE);
  // One more than is shown tells whether there are earlier ones.
  const [log] = createResource(shown, (most) => match.log(most + 1), { initialValue: [] });
  return (
    <Sheet title={t('log')} onClose={props.onClose}>
      <ol class="log" tabindex="0" aria-label={t('log')}>
        <Index each={log.latest.slice(-shown()).toReversed()}>
          {(touch) => (
            <li>
              <For each={touch().happened}>{(line) => <p>{say(line)}</p>}</For>
            </li>
          )}
        </Index>
      </ol>
      {/* It stays while the next page loads, so that it keeps the focus. */}
      <Show when={log.loading ? shown() > PAGE : log.latest.length > shown()}>
        <button class="button" onClick={() => setShown(shown() + PAGE)}>
          {t('earlier')}
        </button>
      </Show>
    </Sheet>
  );
}
