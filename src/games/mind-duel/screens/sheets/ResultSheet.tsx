import { createSignal, For, type JSX, Show } from 'solid-js';
import { SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Keypad } from '../../../../ui/Keypad';
import { RuleLink } from '../../../../ui/RuleLink';
import { Sheet } from '../../../../ui/Sheet';
import { fighter, judge, kindOf } from '../../rules/battle';
import { LIVES, type Reading } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { AMOUNTS } from './values';

/** The two readings of each open point. A choice holds for this game and its rematches. */
export function Readings(props: { of: readonly Reading[]; onChosen?: () => void }): JSX.Element {
  const { state, play } = useDuel();
  function choose(reading: Reading, on: boolean): void {
    if (state().readings[reading] !== on) play({ type: 'reading', reading, on });
    props.onChosen?.();
  }
  return (
    <>
      <div class="row">
        <p class="note">{t('openPointsNote')}</p>
        <RuleLink rule="mind-open-points" />
      </div>
      <For each={props.of}>
        {(reading) => (
          <div class="row md-reading">
            <For each={[true, false]}>
              {(on) => (
                <button
                  class="button"
                  aria-pressed={state().readings[reading] === on}
                  onClick={() => choose(reading, on)}
                >
                  {t(`reading.${reading}.${on ? 'on' : 'off'}`)}
                </button>
              )}
            </For>
          </div>
        )}
      </For>
    </>
  );
}

/** Overrules the open battle, starting from what the app worked out. */
export function ResultSheet(): JSX.Element {
  const { state, name, commit, close } = useDuel();
  const battle = state().battle!;
  const proposed = judge(state(), battle);
  const fighting = SEATS.filter((seat) => fighter(state(), battle, seat));
  const [destroyed, setDestroyed] = createSignal(proposed?.destroyed ?? []);
  const [victim, setVictim] = createSignal(proposed?.damage?.seat);
  const [to, setTo] = createSignal(proposed?.damage?.to ?? (kindOf(state(), battle) === 'mind' ? 'mind' : 'life'));
  const [n, setN] = createSignal(proposed?.damage?.n ?? 0);
  const [asking, setAsking] = createSignal(false);

  function overrule(): void {
    const seat = victim();
    const damage = seat && n() > 0 && { damage: { seat, to: to(), n: n() } };
    commit({ type: 'rule', outcome: { destroyed: destroyed(), ...damage } });
  }
  return (
    <Sheet
      title={t('changeResult')}
      onClose={close}
      footer={
        <>
          <button class="button" onClick={() => commit({ type: 'step', step: 'adjust' })}>
            {t('recheck')}
          </button>
          <button class="button primary" onClick={overrule}>
            {t('useResult')}
          </button>
        </>
      }
    >
      <Show when={proposed?.assumed.length}>
        <Readings of={proposed!.assumed} onChosen={close} />
      </Show>
      <Choice
        label={t('whoDestroyed')}
        options={fighting}
        name={name}
        chosen={(seat) => destroyed().includes(seat)}
        onChoose={(seat) => setDestroyed((now) => fighting.filter((it) => now.includes(it) !== (it === seat)))}
      />
      <Choice
        label={t('whoDamaged')}
        options={[undefined, ...SEATS]}
        name={(seat) => (seat ? name(seat) : t('nobody'))}
        chosen={(seat) => seat === victim()}
        onChoose={(seat) => {
          setVictim(seat);
          setAsking(Boolean(seat) && n() === 0);
        }}
      />
      <Show when={victim()}>
        <div class="row">
          <For each={LIVES}>
            {(life) => (
              <button class="button" aria-pressed={life === to()} onClick={() => setTo(life)}>
                {t(life)}
              </button>
            )}
          </For>
          <button class="button outline" onClick={() => setAsking(true)}>
            {t('amount')} {n()}
          </button>
        </div>
      </Show>
      <Show when={asking()}>
        <Keypad
          title={t('amount')}
          common={AMOUNTS[to() === 'mind' ? 'mind' : 'attack']}
          onClose={() => setAsking(false)}
          onEnter={(value) => {
            setN(value);
            setAsking(false);
          }}
        />
      </Show>
    </Sheet>
  );
}
