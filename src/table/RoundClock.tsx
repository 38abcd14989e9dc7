import { createEffect, createSignal, type JSX, on, onCleanup, Show } from 'solid-js';
import { wording } from '../ui/language';
import { layout } from './context';
import './strips.css';

const t = wording({ left: ['Time left', '残り時間', '剩餘時間'], over: ['Time is up', '時間切れ', '時間到'] });

/** Counts down to a stored moment, so it runs on through a reload. Reaching zero decides nothing. */
export function RoundClock(props: { endsAt: number }): JSX.Element {
  const [left, setLeft] = createSignal(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    clearTimeout(timer);
    const ms = Math.max(0, props.endsAt - Date.now());
    setLeft(Math.ceil(ms / 1000));
    if (ms > 0) timer = setTimeout(tick, ms % 1000 || 1000);
  }
  createEffect(on(() => props.endsAt, tick));
  onCleanup(() => clearTimeout(timer));
  const time = (): string =>
    left() ? `${Math.floor(left() / 60)}:${String(left() % 60).padStart(2, '0')}` : t('over');
  return (
    <aside class="round-clock" classList={{ over: !left() }} aria-label={t('left')}>
      <span role="timer">{time()}</span>
      <Show when={layout() === 'face'}>
        <span aria-hidden="true">{time()}</span>
      </Show>
    </aside>
  );
}
