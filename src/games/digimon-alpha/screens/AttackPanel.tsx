import { createSignal, For, type JSX, Match, Show, Switch } from 'solid-js';
import { other, type Seat } from '../../../core/seats';
import { useTable } from '../../../table/context';
import { Checklist, type ChecklistStep } from '../../../ui/Checklist';
import { Choice } from '../../../ui/Choice';
import { Icon } from '../../../ui/Icon';
import { plus } from '../../../ui/icons';
import { Keypad } from '../../../ui/Keypad';
import { progress } from '../../../ui/progress';
import { Sheet } from '../../../ui/Sheet';
import { attackUsed, damage, isAlpha, winnerByPower } from '../rules/attack';
import { mention } from '../rules/cards';
import type { Command } from '../rules/commands';
import { type Attack, ATTACK_POINTS, BATTLE_TYPES, READINGS, type State } from '../rules/state';
import { ATTACK } from '../rules/steps';
import { t } from '../text/words';
import './attack.css';

interface Props {
  state: State;
  play(command: Command): void;
}

export const ReadingChoice = (props: Props): JSX.Element => (
  <Choice
    label={t('damageIs')}
    options={READINGS}
    name={(reading) => t(`reading.${reading}`)}
    chosen={(reading) => reading === props.state.reading}
    onChoose={(reading) => props.play({ type: 'reading', reading })}
  />
);

/** A number that nobody has to give. Touching it asks for it. */
function Figure(props: {
  id: string;
  label: string;
  title: string;
  value?: number;
  onEnter(value: number): void;
}): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  return (
    <>
      <button class="button outline da-figure" data-testid={props.id} onClick={() => setAsking(true)}>
        <small>{props.label}</small> {props.value ?? '?'}
      </button>
      <Show when={asking()}>
        <Keypad
          title={props.title}
          onEnter={(value) => [setAsking(false), props.onEnter(value)]}
          onClose={() => setAsking(false)}
        />
      </Show>
    </>
  );
}

/** One side of a battle: the attack that it uses, then its Command or its power. */
function Fighter(props: Props & { seat: Seat }): JSX.Element {
  const { name, say } = useTable();
  const [asking, setAsking] = createSignal(false);
  const attack = (): Attack => props.state.attack!;
  const foe = (): number => attack().groups[other(props.seat)][0]!;
  const used = (): string | undefined => attackUsed(props.state, props.seat);
  return (
    <div class={`da-fighter da-${props.seat}`} role="group" aria-label={name(props.seat)}>
      <button class="button outline da-figure" data-testid={`${props.seat}-uses`} onClick={() => setAsking(true)}>
        <small>{name(props.seat)}</small> {used() ? t('uses', { type: used()! }) : t('usesUnknown')}
      </button>
      <Show
        when={attack().step === 'commands'}
        fallback={
          <Figure
            id={`${props.seat}-power`}
            label={t('power')}
            title={t('finalPower', { name: name(props.seat) })}
            value={attack().powers[props.seat]}
            onEnter={(power) => props.play({ type: 'power', seat: props.seat, power })}
          />
        }
      >
        <button
          class="button"
          classList={{ unlikely: attack().commandTurn !== props.seat }}
          data-testid={`${props.seat}-command`}
          onClick={() => props.play({ type: 'command', seat: props.seat })}
        >
          <Icon of={plus} />
          {t('command')}
        </button>
      </Show>
      <Show when={asking()}>
        <Sheet title={t('typeOf', { card: say(mention(props.state, foe())) })} onClose={() => setAsking(false)}>
          <Choice
            label={t('typeHint', { name: name(props.seat) })}
            options={BATTLE_TYPES}
            name={(type) => type}
            chosen={(type) => type === used()}
            onChoose={(type) => [setAsking(false), props.play({ type: 'describe', id: foe(), facts: { type } })]}
          />
        </Sheet>
      </Show>
    </div>
  );
}

/** The result can be given straight from the Commands step, so a plain battle takes one touch. */
function Battle(props: Props): JSX.Element {
  const { name } = useTable();
  const attack = (): Attack => props.state.attack!;
  const commanding = (): boolean => attack().step === 'commands';
  const result = (winner: () => Seat | 'draw'): JSX.Element => (
    <button
      class="button"
      classList={{ primary: !commanding() && winnerByPower(attack()) === winner() }}
      data-testid={!commanding() && (winnerByPower(attack()) ?? 'draw') === winner() ? 'next' : `result-${winner()}`}
      onClick={() => props.play({ type: 'result', winner: winner() })}
    >
      {winner() === 'draw' ? t('tie') : t('won', { name: name(winner() as Seat) })}
    </button>
  );
  return (
    <>
      <div class="row">
        <For each={[attack().seat, other(attack().seat)]}>
          {(seat) => <Fighter state={props.state} play={props.play} seat={seat} />}
        </For>
      </div>
      <div class="row da-results">
        {result(() => attack().seat)}
        {result(() => 'draw')}
        {result(() => other(attack().seat))}
      </div>
      <Show when={commanding()}>
        <button class="button primary" data-testid="next" onClick={() => props.play({ type: 'next' })}>
          {t('noCommands')}
        </button>
      </Show>
    </>
  );
}

function Delete(props: Props): JSX.Element {
  const { name, say } = useTable();
  const attack = (): Attack => props.state.attack!;
  const loser = (): Seat => attack().loser!;
  const id = (): number => attack().groups[loser()][0]!;
  const verdict = (): boolean | undefined => damage(props.state).deleted;
  const askPower = (seat: Seat, power: number): void => props.play({ type: 'power', seat, power });
  return (
    <>
      <div class="row">
        <Figure
          id="winner-power"
          label={t('reading.power')}
          title={t('finalPower', { name: name(other(loser())) })}
          value={damage(props.state).power}
          onEnter={(power) => askPower(other(loser()), power)}
        />
        <Figure
          id="difference"
          label={t('reading.difference')}
          title={t('finalPower', { name: name(loser()) })}
          value={damage(props.state).difference}
          onEnter={(power) => askPower(loser(), power)}
        />
        <Figure
          id="hp"
          label={t('hp')}
          title={t('of', { name: say(mention(props.state, id())), what: t('hp') })}
          value={damage(props.state).hp}
          onEnter={(hp) => props.play({ type: 'describe', id: id(), facts: { hp } })}
        />
      </div>
      <p class="note">{t(verdict() === undefined ? 'deleteOpen' : verdict() ? 'deleteYes' : 'deleteNo')}</p>
      <div class="row">
        <For each={[true, false]}>
          {(deleted) => (
            <button
              class="button"
              classList={{ primary: verdict() === deleted }}
              data-testid={(verdict() ?? false) === deleted ? 'next' : deleted ? 'deleted' : 'stays'}
              onClick={() => props.play({ type: 'delete', deleted })}
            >
              {t(deleted ? 'deleted' : 'stays')}
            </button>
          )}
        </For>
      </div>
    </>
  );
}

/** The checklist of one attack, on the table and on its own. `state` has an attack under way. */
export function AttackPanel(props: Props & { defenders: JSX.Element }): JSX.Element {
  const { name, say } = useTable();
  const attack = (): Attack => props.state.attack!;
  const steps = (): ChecklistStep[] => {
    const shown = ATTACK.filter(({ id }) => id !== 'defend' || attack().onPlayer);
    return progress(
      shown.map(({ id, rule, alphaRule }) => ({
        id,
        label:
          id === 'defend' ? t('of', { name: name(other(attack().seat)), what: t('attack.defend') }) : t(`attack.${id}`),
        rule: isAlpha(attack()) ? alphaRule : rule,
      })),
      attack().step,
    );
  };
  const hint = (): string => {
    const { step, commandTurn, loser, groups } = attack();
    if (loser) return t('deleteHint', { card: say(mention(props.state, groups[loser][0]!)) });
    if (step === 'commands') return t('commandsHint', { name: name(commandTurn) });
    if (step === 'defend') return t(isAlpha(attack()) ? 'alphaDefendHint' : 'defendHint');
    return t(isAlpha(attack()) ? 'alphaCompareHint' : 'compareHint');
  };
  return (
    <section class="da-attack">
      <h2>{t(isAlpha(attack()) ? 'alphaBy' : 'attackBy', { name: name(attack().seat) })}</h2>
      <Checklist steps={steps()} hint={hint()} />
      <Switch fallback={<Battle state={props.state} play={props.play} />}>
        <Match when={attack().step === 'defend'}>
          <div class="chips">{props.defenders}</div>
          <button class="button primary" data-testid="next" onClick={() => props.play({ type: 'next' })}>
            {t('noDefence', { n: ATTACK_POINTS })}
          </button>
        </Match>
        <Match when={attack().step === 'delete'}>
          <Delete state={props.state} play={props.play} />
        </Match>
      </Switch>
    </section>
  );
}
