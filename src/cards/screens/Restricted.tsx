import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { Sheet } from '../../ui/Sheet';
import { isTooLong } from '../decks/list';
import { readRestrictions } from '../decks/restricted';
import type { RestrictedList } from '../records';
import { Lines, Trouble } from './parts';
import { limits, t } from './words';

/** Saving an empty list removes it. */
export function Restricted(props: {
  list?: RestrictedList;
  onSave(list: RestrictedList | undefined): Promise<void>;
  onClose(): void;
}): JSX.Element {
  let date!: HTMLInputElement;
  const before = props.list;
  const [text, setText] = createSignal(before?.text ?? '');
  const [failed, setFailed] = createSignal(false);
  const read = createMemo(() => readRestrictions(isTooLong(text()) ? '' : text()));
  function save(): void {
    if (isTooLong(text()) || (text().trim() && !date.reportValidity())) return;
    props.onSave(text().trim() ? { text: text(), date: date.value } : undefined).then(
      () => props.onClose(),
      () => setFailed(true),
    );
  }
  return (
    <Sheet
      title={t('restricted')}
      onClose={() => props.onClose()}
      footer={
        <button class="button primary" onClick={save}>
          {t('save')}
        </button>
      }
    >
      <label class="field">
        <span>{t('date')}</span>
        {/* Swedish dates are ISO dates in local time. */}
        <input ref={date} type="date" required value={before?.date ?? new Date().toLocaleDateString('sv')} />
      </label>
      <label class="field">
        <span>{t('restrictedHow')}</span>
        <textarea
          rows={8}
          placeholder={t('restrictedHint')}
          value={before?.text ?? ''}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Trouble text={isTooLong(text()) ? t('listTooLong', limits()) : failed() ? t('notSaved') : undefined} />
      <p class="note">
        {t('restrictedCounts', {
          banned: read().banned.length,
          single: read().single.length,
          apart: read().apart.length,
        })}
      </p>
      <Show when={read().unread.length}>
        <h3>{t('unread')}</h3>
        <Lines lines={read().unread} />
      </Show>
    </Sheet>
  );
}
