import { createSignal, For, type JSX, Show } from 'solid-js';
import { type Seat, SEATS } from '../../core/seats';
import type { SeatDeck } from '../../storage/records';
import { useTable } from '../../table/context';
import { wording } from '../../ui/language';
import { seatDeck } from '../library';
import { onShelf, type SavedDeck } from '../records';

const t = wording({
  deckOf: ['Deck: {name}', 'デッキ：{name}', '牌組：{name}'],
  none: ['None', 'なし', '無'],
  inUse: ['{name} (in use)', '{name}（使用中）', '{name}（使用中）'],
  bring: ['Bring a deck list', 'デッキリストを登録', '登錄牌組清單'],
  failed: ['Your decks could not be read.', 'デッキを読み込めませんでした。', '無法讀取牌組。'],
});

/** The game's own copy of a deck, which outlives the saved one. */
const IN_USE = 'in use';

export default function DeckChoice(props: {
  game: string;
  onChosen?(seat: Seat, deck: SeatDeck | undefined): void;
}): JSX.Element {
  const { match, name } = useTable();
  const [decks, setDecks] = createSignal<SavedDeck[]>([]);
  const [failed, setFailed] = createSignal(false);
  const fail = (): boolean => setFailed(true);
  onShelf(props.game, 'decks').then((saved = []) => setDecks(saved), fail);

  async function choose(seat: Seat, select: HTMLSelectElement): Promise<void> {
    if (select.value === IN_USE) return;
    const saved = decks().find(({ id }) => id === select.value);
    const deck = saved && (await seatDeck(props.game, saved));
    const { [seat]: _, ...others } = match.details().decks ?? {};
    match.setDetails({ decks: deck ? { ...others, [seat]: deck } : others });
    props.onChosen?.(seat, deck);
    select.value = deck ? IN_USE : '';
  }

  return (
    <Show
      when={decks().length || SEATS.some((seat) => match.details().decks?.[seat])}
      fallback={
        <a class="button outline" href={`#/decks?game=${props.game}`}>
          {t(failed() ? 'failed' : 'bring')}
        </a>
      }
    >
      <div class="stack">
        <For each={SEATS}>
          {(seat) => (
            <label class="field">
              <span>{t('deckOf', { name: name(seat) })}</span>
              <select onChange={({ currentTarget }) => choose(seat, currentTarget).catch(fail)}>
                <Show when={match.details().decks?.[seat]}>
                  {(deck) => (
                    <option value={IN_USE} selected>
                      {t('inUse', { name: deck().name })}
                    </option>
                  )}
                </Show>
                <option value="">{t('none')}</option>
                <For each={decks()}>{(deck) => <option value={deck.id}>{deck.name}</option>}</For>
              </select>
            </label>
          )}
        </For>
      </div>
      <Show when={failed()}>
        <p role="alert">{t('failed')}</p>
      </Show>
    </Show>
  );
}
