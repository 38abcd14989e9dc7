import { createSignal, For, type JSX, Show } from 'solid-js';
import { bySeat, type Seat } from '../../../core/seats';
import { CatchUp } from '../../../table/CatchUp';
import { useTable } from '../../../table/context';
import { Checklist } from '../../../ui/Checklist';
import { Choice } from '../../../ui/Choice';
import { Keypad } from '../../../ui/Keypad';
import { OrderList } from '../../../ui/OrderList';
import { progress } from '../../../ui/progress';
import { Sheet } from '../../../ui/Sheet';
import { Stepper } from '../../../ui/Stepper';
import { mention } from '../rules/cards';
import type { Command } from '../rules/commands';
import { ATTACK_POINTS, offField, type Pile, PILES } from '../rules/state';
import { ROUND } from '../rules/steps';
import { t } from '../text/words';
import { useBoard } from './board';

export function PointsSheet(props: { seat: Seat }): JSX.Element {
  const { name } = useTable();
  const { state, close, finish } = useBoard();
  const set = (points: number): void => finish({ type: 'points', seat: props.seat, points: Math.max(0, points) });
  return (
    <Keypad title={t('of', { name: name(props.seat), what: t('points') })} onEnter={set} onClose={close}>
      <div class="chips">
        <For each={[-30, -20, -10, 10, 20, 30]}>
          {(by) => (
            <button class="button da-tight" onClick={() => set(state().players[props.seat].points + by)}>
              {by < 0 ? `−${-by}` : `+${by}`}
            </button>
          )}
        </For>
      </div>
    </Keypad>
  );
}

export function PileSheet(props: { seat: Seat; pile: Pile }): JSX.Element {
  const { name } = useTable();
  const { state, close, finish } = useBoard();
  const [count, setCount] = createSignal(1);
  return (
    <Sheet title={t('of', { name: name(props.seat), what: t(`pile.${props.pile}`) })} onClose={close}>
      <Stepper
        label={t('howMany')}
        value={count()}
        min={1}
        max={offField(state().players[props.seat])}
        onChange={setCount}
      />
      <Choice
        label={t('moveTo')}
        options={PILES.filter((pile) => pile !== props.pile)}
        name={(pile) => t(`pile.${pile}`)}
        chosen={() => false}
        onChoose={(to) => finish({ type: 'move', seat: props.seat, from: props.pile, to, count: count() })}
      />
      <Choice
        label={t('toField')}
        options={['digimon', 'option'] as const}
        name={t}
        chosen={() => false}
        onChoose={(kind) => finish({ type: 'put', seat: props.seat, from: props.pile, kind })}
      />
    </Sheet>
  );
}

export function OptionsSheet(props: { seat: Seat }): JSX.Element {
  const { name } = useTable();
  const { state, openCard, close, finish } = useBoard();
  const put: Command = { type: 'put', seat: props.seat, from: 'hand', kind: 'option' };
  return (
    <Sheet title={t('of', { name: name(props.seat), what: t('options') })} onClose={close}>
      <For each={state().players[props.seat].options}>
        {(option, slot) => (
          <div class="row">
            <button class="button outline da-figure" onClick={() => openCard(option.id)}>
              <small>{t(option.spent ? 'spent' : 'ready')}</small> {option.name ?? `${t('option')} ${slot() + 1}`}
            </button>
            <button class="button" onClick={() => finish({ type: 'leave', id: option.id, to: 'dark' })}>
              {t('use')}
            </button>
          </div>
        )}
      </For>
      <button class="button outline" onClick={() => finish(put)}>
        {t('fromHand')}
      </button>
    </Sheet>
  );
}

/** Who acts in what order and why, and where the round stands. */
export function RoundSheet(): JSX.Element {
  const { say } = useTable();
  const { state, order, close, finish, chooseActor } = useBoard();
  return (
    <Sheet title={t('roundTitle', { n: state().round })} onClose={close}>
      <div class="stack">
        <Show when={order().length > 0}>
          <h3>{t('order')}</h3>
          <OrderList
            items={order().map(({ digimon: { id }, reason }, index) => ({
              id,
              n: index + 1,
              state: index === 0 ? 'next' : 'waiting',
              label: say(mention(state(), id)),
              why: t(`reason.${reason}`),
              rule: 'digimon-speed',
            }))}
            onStart={(id) => [close(), chooseActor(id)]}
          />
        </Show>
        <Choice
          label={t('goTo')}
          options={['discard', 'set', 'cost', 'act'] as const}
          name={(step) => t(`step.${step}`)}
          chosen={(step) => step === state().step}
          onChoose={(step) => finish({ type: 'goTo', step })}
        />
        <Checklist
          steps={progress(
            ROUND.map(({ id, rule }) => ({ id, rule, label: t(`step.${id}`) })),
            state().step,
          )}
        />
      </div>
    </Sheet>
  );
}

export function CatchUpSheet(): JSX.Element {
  const { state, play, close } = useBoard();
  return (
    <CatchUp<'points' | Pile>
      rows={[
        { key: 'points', label: t('points'), step: ATTACK_POINTS },
        ...PILES.map((pile) => ({ key: pile, label: t(`pile.${pile}`) })),
      ]}
      counts={bySeat((seat) => state().players[seat])}
      turn={state().round}
      active={state().first}
      turnLabel={t('roundNumber')}
      activeLabel={t('firstPlayer')}
      adjust={(counts, changed, by) => {
        if (changed === 'points') return counts;
        const source = changed === 'deck' ? 'dark' : 'deck';
        // With nothing left to take from, the step is taken back.
        const giver = counts[source] >= by ? source : changed;
        return { ...counts, [giver]: counts[giver] - by };
      }}
      onApply={(counts, round, first) => play({ type: 'catchUp', round, first, counts })}
      onClose={close}
    >
      <p class="note">{t('catchUpNote')}</p>
    </CatchUp>
  );
}
