import { createEffect, createResource, createSignal, For, type JSX, Show } from 'solid-js';
import type { Listing } from '../match/types';
import { onChange } from '../storage/changes';
import { latestMatch } from '../storage/matches';
import { Icon } from '../ui/Icon';
import * as icons from '../ui/icons';
import { inLanguage } from '../ui/language';
import { LanguageChoice } from '../ui/LanguageChoice';
import { gameName, GAMES, lastPlayed, listingOf, preload } from './games';
import { readiness } from './offline';
import { OfflineStatus, UpdateOffer } from './OfflineStatus';
import { t } from './words';
import './home.css';

const PLACES = [
  ['rules', icons.book],
  ['games', icons.clock],
  ['cards', icons.card],
  ['decks', icons.deck],
] as const;

export function Home(): JSX.Element {
  const [latest, { refetch }] = createResource(latestMatch);
  const [failed, setFailed] = createSignal(false);
  onChange(() => void refetch());
  // Once it comes from the offline cache: the first screen has the network to itself, and the browser keeps the
  // compiled code for the next launch.
  createEffect(() => readiness() === 'ready' && preload(listingOf(lastPlayed()) ?? GAMES[0]));
  function start(game: Listing): void {
    preload(game);
    import('./start').then(({ startGame }) => startGame(game)).catch(() => setFailed(true));
  }
  return (
    <main class="page stack home">
      <header>
        <svg viewBox="12 11 43 42" aria-hidden="true">
          <rect x="13" y="12" width="24" height="34" rx="4" />
          <rect x="18" y="26" width="36" height="26" rx="5" />
          <path d="m29 39 5 5 9-10" />
        </svg>
        <h1>Tableside</h1>
        <p class="note">{t('tagline')}</p>
      </header>
      <UpdateOffer />
      <Show when={failed()}>
        <button class="button outline danger" onClick={() => location.reload()}>
          {t('notLoaded')}
        </button>
      </Show>
      <Show when={!latest()?.summary.winner && latest()}>
        {(record) => (
          <a class="button outline resume" href={`#/play/${record().id}`}>
            {t('resume')}
            <span class="note">
              {t('turn', {
                game: record().title || gameName(record().game),
                n: record().summary.turn,
              })}
            </span>
          </a>
        )}
      </Show>
      <For each={GAMES}>
        {(game, index) => (
          <section class="box game" aria-label={inLanguage(game.name)}>
            <h2>
              <Icon of={game.icon} />
              {inLanguage(game.name)}
            </h2>
            <button
              class="button"
              classList={{ primary: index() === 0 }}
              data-testid={`new-${game.id}`}
              onClick={() => start(game)}
            >
              {t('newGame')}
            </button>
            <div class="row">
              <For each={game.tools}>
                {(tool) => (
                  <a class="button outline" href={`#/${tool.path}`}>
                    <Icon of={tool.icon} />
                    {inLanguage(tool.name)}
                  </a>
                )}
              </For>
            </div>
          </section>
        )}
      </For>
      <nav class="row">
        <For each={PLACES}>
          {([place, icon]) => (
            <a class="button tile" href={`#/${place}`}>
              <Icon of={icon} />
              {t(place)}
            </a>
          )}
        </For>
      </nav>
      <LanguageChoice />
      <OfflineStatus />
      <p class="note">{t('unofficial')}</p>
    </main>
  );
}
