// What a table needs of the library. This file is on the relaunch path, so the library itself loads on demand.
import { createEffect, createSignal, For, type JSX, lazy, onCleanup } from 'solid-js';
import { wording } from '../ui/language';
import { Sheet } from '../ui/Sheet';
import type { Card as Known } from './records';
import './table.css';

const t = wording({
  name: ['Card name', 'カード名', '卡名'],
  another: ['Another card', 'ほかのカード', '其他卡片'],
});

const SUGGESTIONS = 5;
const MAX_TYPED = 80;

const library = (): Promise<typeof import('./library')> => import('./library');

/** Menu items that choose a saved deck for each seat. */
export const DeckChoice = lazy(() => import('./screens/DeckChoice'));

/** Undefined also where storage cannot be read: a table works without its library. */
export const cardText = (game: string, name: string): Promise<string | undefined> =>
  library()
    .then(async ({ finder, loadCards }) => finder(await loadCards(game))(name)?.text)
    .catch(() => undefined);

/** A name field that suggests library cards, and remembers the card when it goes off screen. */
export function CardName<Card extends { name?: string }>(props: {
  game: string;
  card: Card;
  read(data: unknown): Card | undefined;
  onChange(card: Card): void;
}): JSX.Element {
  let input!: HTMLInputElement;
  let cards: Promise<Known[]> | undefined;
  let latest: { game: string; card: Card } | undefined;
  const [offers, setOffers] = createSignal<Card[]>([]);

  createEffect(() => {
    // Only a new name is written to the field, so that other changes cannot break an IME's composition.
    if (props.card.name !== latest?.card.name) input.value = props.card.name ?? '';
    latest = { game: props.game, card: props.card };
  });
  onCleanup(() => {
    const { game, card } = latest ?? {};
    if (!game || !card?.name) return;
    library()
      .then(({ remember }) => remember(game, card.name!, card))
      .catch(() => undefined);
  });

  async function suggest(): Promise<void> {
    const { loadCards, search } = await library();
    const known = await (cards ??= loadCards(props.game));
    const found = input.value.trim() ? search(known, input.value).slice(0, SUGGESTIONS) : [];
    setOffers(found.flatMap(({ facts }) => props.read(facts) ?? []));
    // They come in below the field, which may be at the foot of its sheet.
    if (found.length > 0) input.closest('div')!.scrollIntoView({ block: 'nearest' });
  }
  function commit(): void {
    const name = input.value.trim() || undefined;
    if (name !== props.card.name) props.onChange({ ...props.card, name });
  }
  function pick(card: Card): void {
    input.value = card.name ?? '';
    setOffers([]);
    props.onChange(card);
  }

  return (
    <div class="field">
      <label class="field">
        <span>{t('name')}</span>
        <input
          ref={input}
          autocomplete="off"
          enterkeyhint="done"
          maxLength={MAX_TYPED}
          onInput={() => suggest().catch(() => undefined)}
          onChange={commit}
        />
      </label>
      <For each={offers()}>
        {(card) => (
          // Keeping the focus in the field stops half a name from being committed first.
          <button
            type="button"
            class="button outline"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(card)}
          >
            {card.name}
          </button>
        )}
      </For>
    </div>
  );
}

/** A deck's cards to pick from, the likely ones first. Undefined is picked for a card that is not among them. */
export function DeckOffer<Card>(props: {
  title: string;
  cards: readonly Card[];
  label(card: Card): JSX.Element;
  likely?(card: Card): boolean;
  onPick(card: Card | undefined): void;
  onClose(): void;
}): JSX.Element {
  const unlikely = (card: Card): boolean => props.likely?.(card) === false;
  return (
    <Sheet
      title={props.title}
      onClose={() => props.onClose()}
      footer={
        <button class="button" onClick={() => props.onPick(undefined)}>
          {t('another')}
        </button>
      }
    >
      <div class="grid deck-offer">
        <For each={[...props.cards].sort((a, b) => Number(unlikely(a)) - Number(unlikely(b)))}>
          {(card) => (
            <button class="button" classList={{ unlikely: unlikely(card) }} onClick={() => props.onPick(card)}>
              {props.label(card)}
            </button>
          )}
        </For>
      </div>
    </Sheet>
  );
}
