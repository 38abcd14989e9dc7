import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import type { Opened } from '../../match/open';
import type { Game, Match } from '../../match/types';
import { say } from '../../table/say';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { t as common } from '../../ui/words';
import { loadMatch } from '../load';
import { GameTable } from '../Play';
import { branchGame } from '../start';
import { titleOf } from './GameRow';
import { t } from './words';

const nothing = (): undefined => undefined;

function Steps(props: Opened & { game: Game }): JSX.Element {
  const { record, history, game } = { ...props };
  const last = record.cursor;
  const [position, setPosition] = createSignal(0);
  const [touch] = createResource(position, (at) =>
    history.has(at) ? history.at(at) : history.fetch(at, record.length).then(() => history.at(at)),
  );
  const step = (by: number): void => void setPosition(Math.min(last, Math.max(0, position() + by)));
  const frozen = (state: () => unknown): Match => ({
    id: record.id,
    state,
    details: () => record,
    setDetails: nothing,
    play: nothing,
    warning: nothing,
    allow: nothing,
    dismiss: nothing,
    replace: nothing,
    happened: () => [],
    undoable: nothing,
    redoable: nothing,
    undo: nothing,
    redo: nothing,
    undoUntil: async () => undefined,
    log: async () => [],
  });
  return (
    <div class="past-replay" role="main">
      <div class="past-board" tabindex="0" role="group" aria-label={titleOf(record)}>
        <div inert>
          <Show when={touch()}>
            {(shown) => <GameTable id={record.game} game={game} match={frozen(() => shown().state)} />}
          </Show>
        </div>
      </div>
      <div class="past-steps">
        <h1 class="spoken">{titleOf(record)}</h1>
        <div class="past-happened" role="status" tabindex="0" data-testid="happened">
          <For each={touch()?.happened} fallback={<p>{touch.loading ? '' : t('unreadableTouch')}</p>}>
            {(line) => <p>{say(game.words, record.names, line)}</p>}
          </For>
        </div>
        <div class="row">
          <button class="button square" data-repeat aria-label={t('previous')} onClick={() => step(-1)}>
            <Icon of={icons.back} />
          </button>
          <input
            type="range"
            max={last}
            value={position()}
            aria-label={t('replay')}
            aria-valuetext={t('position', { n: position(), all: last })}
            onInput={({ currentTarget }) => setPosition(currentTarget.valueAsNumber)}
          />
          <button class="button square primary" data-repeat aria-label={t('next')} onClick={() => step(1)}>
            <Icon of={icons.forward} />
          </button>
        </div>
        <div class="row">
          <a class="button square quiet" href="#/games" aria-label={common('close')}>
            <Icon of={icons.close} />
          </a>
          <span class="note past-position">
            {position()}/{last}
          </span>
          <button class="button outline" onClick={() => void branchGame(record.id, position())}>
            {t('branch')}
          </button>
        </div>
      </div>
    </div>
  );
}

/** Steps through a game's log, with the game's own table showing the board as it was. */
export function Replay(props: { id: string }): JSX.Element {
  const [loaded] = createResource(() => loadMatch(props.id));
  return (
    <Show when={loaded()} keyed>
      {(opened) => <Steps {...opened} />}
    </Show>
  );
}
