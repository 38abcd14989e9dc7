import { type JSX, Show } from 'solid-js';
import { saveState } from '../storage/saving';
import { Icon } from '../ui/Icon';
import { alert, check, clock } from '../ui/icons';
import { wording } from '../ui/language';
import { install, readiness, update } from './offline';

const t = wording({
  preparing: ['Getting ready for offline use…', 'オフライン利用を準備中…', '正在準備離線使用…'],
  ready: ['Ready for offline use', 'オフラインで使えます', '已可離線使用'],
  insecure: [
    'Games are played and saved here, but offline use, installing and keeping the screen on need HTTPS.',
    '対戦と保存はできますが、オフライン利用・インストール・画面の常時点灯にはHTTPSが必要です。',
    '可以對戰與儲存，但離線使用、安裝與螢幕恆亮需要HTTPS。',
  ],
  unable: [
    'This browser did not keep the app for offline use.',
    'このブラウザではオフライン用に保存できませんでした。',
    '此瀏覽器無法保存應用程式供離線使用。',
  ],
  install: ['Install on this device', 'この端末にインストール', '安裝到此裝置'],
  onIos: [
    'To install, touch Share, then Add to Home Screen. The installed app starts empty: move games with Export in Past games.',
    'インストールは「共有」→「ホーム画面に追加」。データは引き継がれないので、対戦履歴の「書き出す」で移してください。',
    '安裝方式：點「分享」→「加入主畫面」。資料不會自動帶過去，請用對戰紀錄的「匯出」搬移。',
  ],
  update: ['A new version is ready: update', '新しい版があります：更新する', '有新版本：立即更新'],
});

const ICONS = { preparing: clock, ready: check, insecure: alert, unable: alert };

/** Only iOS has `standalone`, and it has no install prompt. */
const inIosBrowser = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;

export const OfflineStatus = (): JSX.Element => (
  <>
    <p class="note offline-status" data-testid="offline" data-state={readiness()}>
      <Icon of={ICONS[readiness()]} />
      {t(readiness())}
    </p>
    <Show when={install()}>
      <button class="button outline" onClick={() => void install()?.()}>
        {t('install')}
      </button>
    </Show>
    <Show when={inIosBrowser && isSecureContext}>
      <p class="note">{t('onIos')}</p>
    </Show>
  </>
);

/** Updating reloads the page, so it is not offered over anything unsaved. */
export const UpdateOffer = (): JSX.Element => (
  <Show when={update() && saveState() === 'saved'}>
    <button class="button outline" data-testid="update" onClick={() => void update()?.()}>
      {t('update')}
    </button>
  </Show>
);
