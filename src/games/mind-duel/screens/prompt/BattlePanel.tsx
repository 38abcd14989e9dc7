import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { other, type Seat } from '../../../../core/seats';
import { PaceSwitch } from '../../../../table/Switches';
import { Checklist } from '../../../../ui/Checklist';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { progress } from '../../../../ui/progress';
import { fighter, judge, kindOf, statOf, told } from '../../rules/battle';
import { overrulings } from '../../rules/overrule';
import type { Battle, Character, Reading } from '../../rules/state';
import { BATTLE_STEPS, stepAfter, type StepId, stepIndex } from '../../rules/steps';
import { t } from '../../text/controls';
import { CharacterCard } from '../board/CharacterCard';
import { openCharacter } from '../board/touches';
import { PlaySheet } from '../dock/plays';
import { type Duel, pace, setPace, useDuel } from '../duel';
import { ResultSheet } from '../sheets/ResultSheet';
import { askValues, ValuePad } from '../sheets/values';
import './prompt.css';

export const actorOf = ({ seat, step }: Battle): Seat =>
  BATTLE_STEPS[stepIndex(step)]!.actor === 'attacker' ? seat : other(seat);

/** A step that the defender answers says so. */
export function stepLabel({ name }: Duel, battle: Battle, step: StepId): string {
  const actor = actorOf({ ...battle, step });
  return actor === battle.seat ? t(`step.${step}`) : t('actor', { name: name(actor), step: t(`step.${step}`) });
}

const ORDINARY = {
  declare: 'agreed',
  answer: 'noCard',
  calculate: 'noChange',
  adjust: 'agreed',
  result: 'agreed',
} as const;

/** With `onAnother` it stands alone: every step is shown, and the last one starts the next battle. */
export function BattlePanel(props: { battle: Battle; onAnother?: () => void }): JSX.Element {
  const duel = useDuel();
  const { state, play, name, say, open } = duel;
  const kind = createMemo(() => kindOf(state(), props.battle));
  const result = createMemo(() => judge(state(), props.battle));
  const quick = (): boolean => !props.onAnother && pace() === 'quick';
  const last = (): boolean => !stepAfter(props.battle.step, quick(), props.battle.recheck);
  const needsValue = (): boolean => !result() && props.battle.step !== 'answer';
  const assumption = (reading: Reading): string =>
    t('assumed', { what: t(`reading.${reading}.${state().readings[reading] ? 'on' : 'off'}`) });

  const steps = createMemo(() =>
    progress(
      BATTLE_STEPS.filter(({ stops }) => stops !== 'recheck' || props.battle.recheck).map(({ id, rule }) => ({
        id,
        rule,
        label: stepLabel(duel, props.battle, id),
      })),
      props.battle.step,
    ),
  );
  const ways = createMemo(() => (props.battle.step === 'answer' || !kind() ? [] : overrulings(state(), props.battle)));

  function next(): void {
    if (needsValue()) askValues(duel);
    else if (last() && props.onAnother) props.onAnother();
    else play({ type: 'next', quick: quick() });
  }
  function nextLabel(): string {
    if (needsValue()) return t('enterValue');
    if (!last()) return t(ORDINARY[props.battle.step]);
    return t(props.onAnother ? 'log.another' : 'applyResult');
  }
  function inspect(character: Character): void {
    const stat = statOf(kind());
    if (character[stat] !== undefined) openCharacter(duel, character);
    else open(() => <ValuePad character={character} stat={stat} onDone={() => askValues(duel)} onClose={duel.close} />);
  }
  const corner = (seat: () => Seat): JSX.Element => (
    <Show when={fighter(state(), props.battle, seat())} fallback={<p class="md-player">{name(seat())}</p>}>
      {(character) => (
        <CharacterCard
          character={character()}
          stat={statOf(kind())}
          beaten={result()?.destroyed.includes(seat())}
          onTouch={() => inspect(character())}
        />
      )}
    </Show>
  );

  return (
    <>
      <div class="panel-head">
        <h2>{t(`battle.${kind() ?? 'none'}`)}</h2>
        <Show when={!props.onAnother}>
          <PaceSwitch pace={pace()} onChange={setPace} />
          <button class="button square quiet" aria-label={t('callOff')} onClick={() => play({ type: 'callOff' })}>
            <Icon of={icons.close} />
          </button>
        </Show>
      </div>
      <div class="md-versus">
        {corner(() => props.battle.seat)}
        <span aria-hidden="true">→</span>
        {corner(() => other(props.battle.seat))}
      </div>
      <div class="md-steps">
        <Checklist
          steps={steps()}
          hint={t(`hint.${props.battle.step}`)}
          onRevisit={(step) => play({ type: 'step', step: step as StepId })}
        />
      </div>
      <div class="md-verdict" data-testid="verdict">
        <div>
          <Show when={result()} fallback={<p>{t('needsValues')}</p>}>
            {(known) => (
              <>
                <b>{say(told(known()))}</b>
                <For each={[...known().notes.map(say), ...known().assumed.map(assumption)]}>
                  {(line) => <p>{line}</p>}
                </For>
              </>
            )}
          </Show>
        </div>
        <button class="button square quiet" aria-label={t('changeResult')} onClick={() => open(ResultSheet)}>
          <Icon of={icons.pencil} />
        </button>
      </div>
      <Show when={ways().length > 0}>
        <fieldset class="field md-offers md-instead">
          <legend>{t('instead')}</legend>
          <div class="row">
            <Index each={ways()}>
              {(way) => (
                <button
                  class="button outline"
                  data-testid={`instead-${way().id}`}
                  onClick={() => play({ type: 'rule', outcome: way().outcome, settle: !props.onAnother })}
                >
                  {say(way().label)}
                </button>
              )}
            </Index>
          </div>
        </fieldset>
      </Show>
      <div class="row ordinary md-ordinary">
        <button
          class="button outline"
          onClick={() => {
            const actor = actorOf(props.battle);
            open(() => <PlaySheet seats={[actor, other(actor)]} />);
          }}
        >
          {t('playCard')}
        </button>
        <button
          class="button"
          hidden={!last() || !result() || Boolean(props.onAnother)}
          data-testid="apply-end-turn"
          onClick={() => play({ type: 'next', quick: quick(), endTurn: true })}
        >
          {t('applyAndEnd')}
        </button>
        <button class="button primary" data-testid="next" onClick={next}>
          {nextLabel()}
        </button>
      </div>
    </>
  );
}
