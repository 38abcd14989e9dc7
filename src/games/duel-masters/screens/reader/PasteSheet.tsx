import { createSignal, type JSX, Show } from 'solid-js';
import { Sheet } from '../../../../ui/Sheet';
import { t, textProblem, useReader } from './table';

export function PasteSheet(props: { onClose: () => void }): JSX.Element {
  const { match } = useReader();
  const [problem, setProblem] = createSignal<string>();
  let field!: HTMLTextAreaElement;
  function read(): void {
    if (setProblem(textProblem(field.value))) return;
    match.play({ type: 'paste', text: field.value });
    props.onClose();
  }
  return (
    <Sheet
      title={t('paste')}
      onClose={props.onClose}
      footer={
        <button class="button primary" onClick={read}>
          {t('read')}
        </button>
      }
    >
      <label class="field">
        <span>{t('text')}</span>
        <textarea ref={field} rows="6" autofocus />
      </label>
      <Show when={problem()}>
        <p class="reader-problem" role="alert">
          {problem()}
        </p>
      </Show>
    </Sheet>
  );
}
