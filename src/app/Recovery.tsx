import { createEffect, createSignal, type JSX, on, Show } from 'solid-js';
import { Unopenable } from '../match/unopenable';
import { notSaving } from '../storage/saving';
import { wording } from '../ui/language';
import { Page } from '../ui/Page';
import { route } from '../ui/route';
import { UpdateOffer } from './OfflineStatus';
import { QuickExport } from './SaveNotice';

const t = wording({
  title: ['This cannot be opened', '開けませんでした', '無法開啟'],
  missing: ['That game is not on this device.', 'そのゲームはこの端末にありません。', '此裝置上沒有這場對戰。'],
  damaged: ['This saved game is damaged.', 'この保存データは壊れています。', '這場對戰的存檔已損毀。'],
  newer: [
    'This game was saved by a newer Tableside. Update to open it.',
    '新しい版のTablesideで保存されたゲームです。更新すると開けます。',
    '這場對戰由較新版的Tableside儲存，更新後即可開啟。',
  ],
  unavailable: [
    'The browser’s storage cannot be read just now. A new game still works.',
    'ブラウザの保存領域を読めません。新しいゲームは遊べます。',
    '目前無法讀取瀏覽器的儲存空間，但仍可開始新遊戲。',
  ],
  broken: ['This screen failed to load.', 'この画面を読み込めませんでした。', '這個畫面載入失敗。'],
  details: ['Technical details', '技術情報（英語）', '技術資訊（英文）'],
  kept: [
    'Nothing has been deleted. Export puts all that is stored into a file, readable or not.',
    '何も削除していません。書き出すと、読めないものも含めてすべてファイルに保存できます。',
    '沒有刪除任何資料。匯出會把所有資料（包含無法讀取的）存成檔案。',
  ],
  earlier: ['Play on from the touch before, in a copy', '1つ前の操作から複製して続ける', '複製一份，從前一步繼續'],
  noEarlier: ['No earlier touch can be read.', 'それより前の操作も読めません。', '更早的操作也無法讀取。'],
  reload: ['Try again', '再読み込み', '再試一次'],
  home: ['Home', 'ホーム', '首頁'],
});

/** Stands in for any screen that fails, so it uses no game's state and no game's code. */
export function Recovery(props: { error: unknown; onLeave: () => void }): JSX.Element {
  const why = props.error instanceof Unopenable ? props.error.why : 'broken';
  const id = /^play\/(.+)/.exec(route().path)?.[1];
  const [stuck, setStuck] = createSignal(false);
  createEffect(on(route, () => props.onLeave(), { defer: true }));
  async function branch(): Promise<void> {
    setStuck(!(await import('./start').then(({ branchGame }) => branchGame(id!)).catch(() => false)));
  }
  return (
    <Page title={t('title')}>
      <section class="box stack" data-testid="recovery">
        <p role="alert">{t(stuck() ? 'noEarlier' : why)}</p>
        <Show when={why === 'broken'}>
          <details class="note">
            <summary class="button outline">{t('details')}</summary>
            <p lang="en">{String(props.error)}</p>
          </details>
        </Show>
        <p class="note">{t('kept')}</p>
        <QuickExport />
        <Show when={id && !stuck() && (why === 'damaged' || why === 'broken')}>
          <button class="button" onClick={() => void branch()}>
            {t('earlier')}
          </button>
        </Show>
        {/* A reload would take unsaved play with it. */}
        <button class="button" onClick={() => (notSaving() ? props.onLeave() : location.reload())}>
          {t('reload')}
        </button>
        <a class="button primary" href="#/">
          {t('home')}
        </a>
      </section>
      <UpdateOffer />
    </Page>
  );
}
