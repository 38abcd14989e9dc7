import { createMemo, type JSX, Show } from 'solid-js';
import type { GameCards } from '../game';
import type { Facts } from '../records';
import { said } from './words';

/** Japanese and Chinese draw the same characters differently, and only kana tell which a text is. */
export const langOf = (text = ''): string | undefined => (/[ぁ-ヺ]/.test(text) ? 'ja' : undefined);

export function CardRow(props: {
  game: GameCards;
  name: string;
  facts?: Facts;
  note?: string;
  count?: number;
  onOpen(): void;
}): JSX.Element {
  const glance = createMemo(() => props.game.glance(props.facts ?? {}));
  const edge = (): string | undefined => {
    const stripes = glance().colours?.map((it, at, all) => `var(--${it}) 0 ${((at + 1) * 100) / all.length}%`);
    return stripes?.length ? `conic-gradient(${stripes.join()})` : undefined;
  };
  return (
    <button class="cards-row" onClick={() => props.onOpen()}>
      <span class="cards-badge" style={{ background: edge() }}>
        <b>{glance().badge || '–'}</b>
      </span>
      <span class="cards-name">
        <b lang={langOf(props.name)}>{props.name}</b>
        <span class="note">{[...glance().words.map(said), props.note].filter(Boolean).join(' · ')}</span>
      </span>
      <Show when={props.count}>
        <b>×{props.count}</b>
      </Show>
    </button>
  );
}
