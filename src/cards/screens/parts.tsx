// What the card screen and the deck screen share.
import { createMemo, For, type JSX, Show } from 'solid-js';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { inLanguage } from '../../ui/language';
import { Page } from '../../ui/Page';
import { redirect, route } from '../../ui/route';
import type { Line } from '../decks/list';
import type { GameCards } from '../game';
import type { Facts } from '../records';
import { openShelf, type ScreenProps, type Shelf } from './shelf';
import { said, t } from './words';
import './cards.css';

/** The page of one game's cards or decks, with the way to the other games and to the other screen. */
export function ShelfPage(
  props: ScreenProps & { screen: 'cards' | 'decks'; children(shelf: Shelf): JSX.Element },
): JSX.Element {
  const game = createMemo(() => props.games.find(({ id }) => id === route().query.get('game')) ?? props.games[0]!);
  const twin = props.screen === 'cards' ? 'decks' : 'cards';
  return (
    <Page
      title={t(props.screen)}
      actions={
        <a class="button outline" href={`#/${twin}?game=${game().id}`}>
          <Icon of={twin === 'decks' ? icons.deck : icons.card} />
          {t(twin)}
        </a>
      }
    >
      <select
        class="cards-game"
        aria-label={t('game')}
        onChange={({ currentTarget }) => redirect(`${props.screen}?game=${currentTarget.value}`)}
      >
        <For each={props.games}>
          {(it) => (
            <option value={it.id} selected={it === game()}>
              {inLanguage(it.name)}
            </option>
          )}
        </For>
      </select>
      <Show when={game()} keyed>
        {(chosen) => {
          const shelf = openShelf(chosen, props.startWorker);
          return [<Trouble text={shelf.trouble()} />, props.children(shelf)];
        }}
      </Show>
    </Page>
  );
}

export const Trouble = (props: { text?: string }): JSX.Element => (
  <Show when={props.text}>
    <p class="cards-trouble" role="alert">
      <Icon of={icons.alert} />
      {props.text}
    </p>
  </Show>
);

/** The real file input lies over its label, unseen, so that it takes the touch and the focus. */
export const FileButton = (props: {
  id: string;
  label: string;
  primary?: boolean;
  multiple?: boolean;
  onFiles(files: File[]): void;
}): JSX.Element => (
  <label class="button cards-file" classList={{ primary: props.primary }}>
    {props.label}
    <input
      type="file"
      data-testid={props.id}
      multiple={props.multiple}
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        // Emptied, so that the same file can be chosen again.
        currentTarget.value = '';
        if (files.length) props.onFiles(files);
      }}
    />
  </label>
);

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

export const Lines = (props: { lines: readonly Line[] }): JSX.Element => (
  <ul class="cards-lines">
    <For each={props.lines}>
      {({ number, text }) => (
        <li>
          <span class="note">{t('line', { n: number })}</span> {text.slice(0, 300)}
        </li>
      )}
    </For>
  </ul>
);
