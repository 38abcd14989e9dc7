import { createEffect, type JSX, lazy, on, Show } from 'solid-js';
import { clash, notSaving, saveState, setClash } from '../storage/saving';
import { Icon } from '../ui/Icon';
import { alert, close } from '../ui/icons';
import { wording } from '../ui/language';
import { route } from '../ui/route';
import { t as common } from '../ui/words';
import '../table/strips.css';

const t = wording({
  full: ['Not being saved: storage is full.', '保存できていません：容量不足です。', '目前未儲存：儲存空間已滿。'],
  failing: [
    'Not being saved: storage is unavailable. Keep this page open.',
    '保存できていません。このページを閉じないでください。',
    '目前未儲存：無法使用儲存空間，請勿關閉此頁。',
  ],
  dropped: [
    'Another window was ahead, so your last touch was not taken.',
    '別の画面が先に進んでいたため、直前の操作は反映していません。',
    '另一個視窗的進度較新，剛才的操作未被採用。',
  ],
  copied: [
    'Another window was ahead. Your version is in Past games.',
    '別の画面が先に進んでいました。こちらの内容は対戦履歴にあります。',
    '另一個視窗的進度較新，你的版本已存入對戰紀錄。',
  ],
  joined: [
    'Saved. Undo goes back to what was stored before.',
    '保存しました。元に戻すと以前の状況に戻ります。',
    '已儲存。按復原可回到先前儲存的局面。',
  ],
});

/** Shown on the recovery screen too. If even this cannot be loaded, the rest of the screen still stands. */
export const QuickExport = lazy(() => import('./past/Export').catch(() => ({ default: (): JSX.Element => null })));

/** Above every screen, whenever what is on it is not what is stored. */
export function SaveNotice(): JSX.Element {
  createEffect(on(route, () => setClash(undefined)));
  const trouble = (): Parameters<typeof t>[0] | undefined =>
    notSaving() ? (saveState() as 'full' | 'failing') : clash();
  return (
    <Show when={trouble()}>
      {(what) => (
        <aside class="save-notice" data-testid="save-notice" aria-label={t(what())}>
          <Icon of={alert} />
          <p role="alert">{t(what())}</p>
          <Show when={!notSaving()} fallback={<QuickExport />}>
            <button class="button square quiet" aria-label={common('close')} onClick={() => setClash(undefined)}>
              <Icon of={close} />
            </button>
          </Show>
        </aside>
      )}
    </Show>
  );
}
