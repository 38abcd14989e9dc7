import { createMemo, For, type JSX, Show } from 'solid-js';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { inLanguage } from '../../ui/language';
import { Page } from '../../ui/Page';
import { redirect, route } from '../../ui/route';
import { Trouble } from './parts';
import { openShelf, type ScreenProps, type Shelf } from './shelf';
import { t } from './words';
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
