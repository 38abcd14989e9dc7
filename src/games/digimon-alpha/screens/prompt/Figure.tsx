import { createSignal, type JSX, Show } from 'solid-js';
import { Keypad } from '../../../../ui/Keypad';
import { t } from '../../text/controls';

/** A number that nobody has to give. Touching it asks for it. */
export function Figure(props: {
  id: string;
  label: string;
  title: string;
  value?: number;
  common?: readonly number[];
  onEnter(value: number): void;
  /** Offers to make it unknown again. */
  onForget?(): void;
}): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  return (
    <>
      <button class="button outline da-figure" data-testid={props.id} onClick={() => setAsking(true)}>
        <small>{props.label}</small> {props.value ?? '?'}
      </button>
      <Show when={asking()}>
        <Keypad
          title={props.title}
          common={props.common}
          onEnter={(value) => [setAsking(false), props.onEnter(value)]}
          onClose={() => setAsking(false)}
        >
          <Show when={props.onForget && props.value !== undefined}>
            <button class="button outline" onClick={() => [setAsking(false), props.onForget!()]}>
              {t('forget')}
            </button>
          </Show>
        </Keypad>
      </Show>
    </>
  );
}
