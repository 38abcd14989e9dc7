import { createSignal, For, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { other, type Seat, SEATS } from '../../../core/seats';
import { layout, useTable } from '../../../table/context';
import { Icon } from '../../../ui/Icon';
import { plus } from '../../../ui/icons';
import { Keypad } from '../../../ui/Keypad';
import { hasSet, setThisRound } from '../rules/cards';
import { cannotRefill, mustDiscard, overCost, owesCost } from '../rules/round';
import { HAND_SIZE, type Player, SET_LIMIT } from '../rules/state';
import type { Step } from '../rules/steps';
import { t } from '../text/words';
import { Act } from './Act';
import { useBoard } from './board';
import { EditToggle, Next, Prompt } from './Prompt';
import { Speed } from './Speed';

/** The player whom the step is asking. */
function useAsked(): { player: () => Player; name: () => string } {
  const { name } = useTable();
  const { state } = useBoard();
  return { player: () => state().players[state().seat], name: () => name(state().seat) };
}

function Discard(): JSX.Element {
  const { state, play } = useBoard();
  const { player, name } = useAsked();
  const least = (): number => mustDiscard(player());
  const counts = (): number[] => Array.from({ length: player().hand - least() }, (_, index) => least() + index + 1);
  const hint = (): string => {
    if (cannotRefill(player())) return t('lifespanComing');
    const n = counts().find((count) => cannotRefill(player(), count));
    if (n) return t('lifespanFrom', { n });
    const { seat, first, players } = state();
    return t(seat === first && player().points < players[other(seat)].points ? 'fewerPoints' : 'discardHint');
  };
  const ordinary = (): string => {
    const n = HAND_SIZE - player().hand;
    if (n < 0) return t('discardN', { n: least() });
    return n > 0 && !cannotRefill(player()) ? t('keepDraw', { n }) : t('keep');
  };
  return (
    <Prompt title={t('discardAsk', { name: name() })} hint={hint()}>
      <div class="row">
        <For each={counts()}>
          {(count) => (
            <button
              class="button"
              data-testid={`discard-${count}`}
              aria-label={t('discardN', { n: count })}
              onClick={() => play({ type: 'discard', count })}
            >
              {count}
            </button>
          )}
        </For>
      </div>
      <Next>{ordinary()}</Next>
    </Prompt>
  );
}

function Lifespan(): JSX.Element {
  const { name } = useAsked();
  return (
    <Prompt title={t('of', { name: name(), what: t('step.lifespan') })} hint={t('lifespanHint')}>
      <Next>{t('done')}</Next>
    </Prompt>
  );
}

function SetCards(): JSX.Element {
  const table = useTable();
  const { state, play } = useBoard();
  const { player, name } = useAsked();
  const hint = (): string => {
    if (state().round === 1 && !hasSet(player())) return t('openingHint');
    return t(player().digimon[0] ? 'setEvolveHint' : 'setHint');
  };
  const opening = (): boolean => state().round === 1 && state().seat === state().first && !hasSet(player());
  return (
    <Prompt title={t('setAsk', { name: name() })} hint={hint()}>
      <div class="row">
        <For each={['digimon', 'option'] as const}>
          {(kind) => (
            <button class="button" data-testid={`set-${kind}`} onClick={() => play({ type: 'set', kind })}>
              <Icon of={plus} />
              {t(`set.${kind}`)}
              <small>
                {setThisRound(player())[kind]}/{SET_LIMIT}
              </small>
            </button>
          )}
        </For>
        <EditToggle />
      </div>
      <div class="row">
        <Show when={!hasSet(player())}>
          <button
            class="button outline da-minor"
            classList={{ unlikely: player().redrawn }}
            data-testid="redraw"
            onClick={() => play({ type: 'redraw', seat: state().seat })}
          >
            {t('redraw')}
          </button>
        </Show>
        <Show when={opening()}>
          <button class="button outline da-minor" onClick={() => play({ type: 'first', seat: other(state().first) })}>
            {t('starts', { name: table.name(other(state().first)) })}
          </button>
        </Show>
        <Next>{t('done')}</Next>
      </div>
    </Prompt>
  );
}

/** One question for both players, and a number only from one who is over the limit. */
function Cost(): JSX.Element {
  const { name } = useTable();
  const { state, play } = useBoard();
  const [over, setOver] = createSignal<Seat>();
  const owing = (): Seat[] => SEATS.filter((seat) => owesCost(state().players[seat]));
  return (
    <Prompt title={t('step.cost')} hint={t('costHint')}>
      <div class="row">
        <For each={owing()}>
          {(seat) => (
            <button class="button" data-testid={`${seat}-over-cost`} onClick={() => setOver(seat)}>
              {t('overCost', { name: name(seat) })}
            </button>
          )}
        </For>
      </div>
      <Next>{t(owing().length > 1 ? 'bothWithin' : 'within')}</Next>
      <Show when={over()} keyed>
        {(seat) => (
          <Keypad
            title={t('costTotal', { name: name(seat) })}
            turned={layout() === 'face' && seat === 'p2'}
            common={[11, 12, 13, 14, 15, 16, 17, 18]}
            onEnter={(total) => [setOver(), play({ type: 'cost', seat, total })]}
            onClose={() => setOver()}
          />
        )}
      </Show>
    </Prompt>
  );
}

function Burst(): JSX.Element {
  const { play } = useBoard();
  const { player, name } = useAsked();
  const short = (): boolean => overCost(player()) > player().deck;
  return (
    <Prompt
      title={t('of', { name: name(), what: t('step.burst') })}
      hint={short() ? t('burstShort') : t('burstHint', { n: overCost(player()) })}
    >
      <Show when={short() && player().deck > 0} fallback={<Next>{t('done')}</Next>}>
        <div class="row">
          <button class="button" onClick={() => play({ type: 'emptyDeck' })}>
            {t('emptyDeck')}
          </button>
          <Next plain>{t('keepDeck')}</Next>
        </div>
      </Show>
    </Prompt>
  );
}

const PROMPTS: Partial<Record<Step, () => JSX.Element>> = {
  discard: Discard,
  lifespan: Lifespan,
  set: SetCards,
  cost: Cost,
  burst: Burst,
  evolve: Speed,
  lineup: Speed,
  act: Act,
};

export function Dock(): JSX.Element {
  const { state } = useBoard();
  return <Dynamic component={PROMPTS[state().step]} />;
}
