import { createMemo, createResource, createSignal, For, type JSX, Show } from 'solid-js';
import { onChange } from '../../storage/changes';
import { deleteMatch } from '../../storage/deleting';
import { listMatches } from '../../storage/matches';
import { type Details, isNewer, type MatchRecord } from '../../storage/records';
import { save } from '../../storage/saving';
import { t as table } from '../../table/words';
import { Choice } from '../../ui/Choice';
import { Icon } from '../../ui/Icon';
import { bin } from '../../ui/icons';
import { Page } from '../../ui/Page';
import { gameName, GAMES } from '../games';
import { BackupBox } from './BackupBox';
import { dateFormat, GameRow, titleOf } from './GameRow';
import { GameSheet } from './GameSheet';
import { WinsBox } from './WinsBox';
import { t } from './words';

const FIRST_PAGE = 8;
const PAGE = 40;

export function PastGames(): JSX.Element {
  const [shelf, { refetch, mutate }] = createResource(listMatches);
  const [only, setOnly] = createSignal('');
  const [shown, setShown] = createSignal(FIRST_PAGE);
  const [openId, setOpenId] = createSignal<string>();
  const [deleted, setDeleted] = createSignal<{ what: string; undo: () => Promise<void> }[]>([]);
  const [failed, setFailed] = createSignal(false);
  const dates = dateFormat();
  onChange(() => void refetch());

  const all = (): MatchRecord[] => shelf()?.games ?? [];
  const kinds = createMemo(() => GAMES.map(({ id }) => id).filter((id) => all().some(({ game }) => game === id)));
  const kind = (): string => (kinds().includes(only()) ? only() : '');
  const games = createMemo(() => all().filter(({ game }) => !kind() || game === kind()));

  /** Renaming is not playing, so the game keeps its date and its place. */
  function rename(game: MatchRecord, change: Partial<Details>): void {
    const renamed = save({ ...game, ...change });
    mutate({ ...shelf()!, games: all().map((other) => (other === game ? renamed : other)) });
  }
  async function attempt(action: () => Promise<unknown>): Promise<void> {
    setOpenId(undefined);
    setFailed(false);
    await action().catch(() => setFailed(true));
    await refetch();
  }
  const remove = (id: string, what: string): Promise<void> =>
    attempt(async () => {
      const undo = await deleteMatch(id);
      setDeleted([...deleted(), { what, undo }]);
    });
  const undelete = (): Promise<void> =>
    attempt(async () => {
      const last = deleted().at(-1);
      await last?.undo();
      setDeleted(deleted().filter((other) => other !== last));
    });

  return (
    <Page title={t('title')}>
      <Show when={shelf()}>
        <Show when={!shelf()!.complete}>
          <p role="alert">{t('unavailable')}</p>
        </Show>
        <Show when={kinds().length > 1}>
          <div class="past-kinds">
            <Choice
              label={t('game')}
              options={['', ...kinds()]}
              name={(id) => (id ? gameName(id) : t('all'))}
              chosen={(id) => id === kind()}
              onChoose={setOnly}
            />
          </div>
        </Show>
        <Show when={all().length === 0 && shelf()!.complete}>
          <p class="box note">{t('none')}</p>
        </Show>
        <ul class="past-games">
          <For each={games().slice(0, shown())}>
            {(game) => <GameRow game={game} dates={dates()} onMore={() => setOpenId(game.id)} />}
          </For>
          <For each={shelf()!.unreadable}>
            {({ id, record }) => {
              const what = (): string => t(isNewer(record) ? 'newer' : 'damaged');
              return (
                <li class="box past-game" data-testid="unreadable-game">
                  <p>
                    <b>{what()}</b>
                    <span class="note">{t('kept')}</span>
                  </p>
                  <button class="button square danger" aria-label={t('remove')} onClick={() => void remove(id, what())}>
                    <Icon of={bin} />
                  </button>
                </li>
              );
            }}
          </For>
        </ul>
        <Show when={games().length > shown()}>
          <button class="button outline" onClick={() => setShown(shown() + PAGE)}>
            {t('older')}
          </button>
        </Show>
        <WinsBox games={games()} />
        <BackupBox onImport={() => void refetch()} />
      </Show>
      <Show when={failed() || deleted().length > 0}>
        <div class="box past-deleted">
          <p role="alert">{failed() ? t('failed') : t('removed', { what: deleted().at(-1)?.what ?? '' })}</p>
          <Show when={deleted().length > 0}>
            <button class="button primary" onClick={() => void undelete()}>
              {table('undo')}
            </button>
          </Show>
        </div>
      </Show>
      <Show when={all().find(({ id }) => id === openId())}>
        {(game) => (
          <GameSheet
            game={game()}
            onChange={(change) => rename(game(), change)}
            onDelete={() => void remove(game().id, titleOf(game()))}
            onClose={() => setOpenId(undefined)}
          />
        )}
      </Show>
    </Page>
  );
}
