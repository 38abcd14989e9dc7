import { For, type JSX, Show } from 'solid-js';
import { other, type Seat } from '../../../core/seats';
import { useTable } from '../../../table/context';
import { mention, ownerOf } from '../rules/cards';
import { supporters } from '../rules/order';
import type { Digimon } from '../rules/state';
import { t } from '../text/words';
import { useBoard } from './board';
import { EditToggle, Prompt } from './Prompt';
import { RoundSheet } from './Sheets';

function Alpha(props: { leader: Digimon }): JSX.Element {
  const { play, picked, setMode } = useBoard();
  return (
    <Prompt title={t('alpha')} hint={t('alphaHint')} rule="digimon-alpha-attack">
      <div class="row">
        <button class="button" onClick={() => setMode()}>
          {t('cancel')}
        </button>
        <button
          class="button"
          classList={{ primary: picked().length > 0 }}
          aria-disabled={picked().length === 0}
          data-testid="alpha-go"
          onClick={() => picked().length > 0 && play({ type: 'attack', attackers: [props.leader.id, ...picked()] })}
        >
          {picked().length > 0 ? t('alphaWith', { n: picked().length + 1 }) : t('alpha')}
        </button>
      </div>
    </Prompt>
  );
}

function Actions(props: { actor: Digimon }): JSX.Element {
  const { say } = useTable();
  const { state, play, order, setMode, open } = useBoard();
  const seat = (): Seat => ownerOf(state(), props.actor.id) ?? state().first;
  const hint = (): string => {
    const due = order()[0];
    const why = t(`reason.${due?.digimon.id === props.actor.id ? due.reason : 'chosen'}`);
    return state().players[other(seat())].digimon[0] ? `${why} ${t('targetHint')}` : why;
  };
  return (
    <Prompt title={t('acts', { card: say(mention(state(), props.actor.id)) })} hint={hint()}>
      <div class="row">
        <button class="da-queue" data-testid="order" aria-label={t('order')} onClick={() => open(() => <RoundSheet />)}>
          <For each={order()}>{(place) => <span class={`da-${place.seat}`}>{place.digimon.speed ?? '?'}</span>}</For>
        </button>
        <button class="button outline square da-all" data-testid="end-round" onClick={() => play({ type: 'endRound' })}>
          {t('allPass')}
        </button>
        <EditToggle />
      </div>
      <div class="row">
        <button class="button" data-testid="next" onClick={() => play({ type: 'pass', id: props.actor.id })}>
          {t('pass')}
        </button>
        <button
          class="button"
          classList={{ unlikely: supporters(state().players[seat()], props.actor).length === 0 }}
          data-testid="alpha"
          onClick={() => setMode('alpha')}
        >
          {t('alpha')}
        </button>
        <button
          class="button primary"
          data-testid="attack-player"
          onClick={() => play({ type: 'attack', attackers: [props.actor.id] })}
        >
          {t('attackPlayer')}
        </button>
      </div>
    </Prompt>
  );
}

/** The battle phase: whose Digimon acts, why, and what it can do. */
export function Act(): JSX.Element {
  const { actor, mode } = useBoard();
  return (
    <Show when={actor()}>
      {(digimon) => (
        <Show when={mode() === 'alpha'} fallback={<Actions actor={digimon()} />}>
          <Alpha leader={digimon()} />
        </Show>
      )}
    </Show>
  );
}
