import { createMemo, For, type JSX, Show } from 'solid-js';
import { other, type Seat } from '../../../core/seats';
import { PaceSwitch } from '../../../table/Switches';
import { Checklist, type ChecklistStep } from '../../../ui/Checklist';
import { Icon } from '../../../ui/Icon';
import { close, pencil } from '../../../ui/icons';
import { progress } from '../../../ui/progress';
import { fighter, judge, kindOf, statOf, told } from '../rules/battle';
import { overrulings } from '../rules/overrule';
import type { Battle, Character, Reading } from '../rules/state';
import { BATTLE_STEPS, stepAfter, type StepId, stepIndex } from '../rules/steps';
import { t } from '../text/screens';
import { CharacterCard } from './CharacterCard';
import { CharacterSheet } from './CharacterSheet';
import { pace, setPace, useDuel } from './duel';
import { CardSheet } from './play';
import { ResultSheet } from './ResultSheet';
import { askValues, ValuePad } from './values';

export const actorOf = ({ seat, step }: Battle): Seat =>
  BATTLE_STEPS[stepIndex(step)]!.actor === 'attacker' ? seat : other(seat);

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
  const { state, match, name, say, open } = duel;
  const kind = createMemo(() => kindOf(state(), props.battle));
  const result = createMemo(() => judge(state(), props.battle));
  const quick = (): boolean => !props.onAnother && pace() === 'quick';
  const last = (): boolean => !stepAfter(props.battle.step, quick(), props.battle.recheck);
  const needsValue = (): boolean => !result() && props.battle.step !== 'answer';
  const assumption = (reading: Reading): string =>
    t('assumed', { what: t(`reading.${reading}.${state().readings[reading] ? 'on' : 'off'}`) });

  const steps = (): ChecklistStep[] =>
    progress(
      BATTLE_STEPS.filter(({ stops }) => stops !== 'recheck' || props.battle.recheck).map(({ id, rule, actor }) => {
        const step = t(`step.${id}`);
        return {
          id,
          rule,
          label: actor === 'defender' ? t('actor', { name: name(other(props.battle.seat)), step }) : step,
        };
      }),
      props.battle.step,
    );
  const ways = createMemo(() => (props.battle.step === 'answer' || !kind() ? [] : overrulings(state(), props.battle)));

  function next(): void {
    if (needsValue()) askValues(duel);
    else if (last() && props.onAnother) props.onAnother();
    else match.play({ type: 'next', quick: quick() });
  }
  function nextLabel(): string {
    if (needsValue()) return t('enterValue');
    if (!last()) return t(ORDINARY[props.battle.step]);
    return t(props.onAnother ? 'log.another' : 'applyResult');
  }
  function inspect(character: Character): void {
    const stat = statOf(kind());
    if (character[stat] !== undefined) open(() => <CharacterSheet id={character.id} />);
    else open(() => <ValuePad character={character} stat={stat} onDone={() => askValues(duel)} onClose={duel.close} />);
  }
  const corner = (seat: () => Seat): JSX.Element => (
    <Show when={fighter(state(), props.battle, seat())} fallback={<p class="md-player">{name(seat())}</p>}>
      {(character) => (
        <CharacterCard
          character={character()}
          stat={statOf(kind())}
          mark={result()?.destroyed.includes(seat()) ? 'beaten' : undefined}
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
          <button class="button square quiet" aria-label={t('callOff')} onClick={() => match.play({ type: 'callOff' })}>
            <Icon of={close} />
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
          onRevisit={(step) => match.play({ type: 'step', step: step as StepId })}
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
        <button class="button square quiet" aria-label={t('changeResult')} onClick={() => open(() => <ResultSheet />)}>
          <Icon of={pencil} />
        </button>
      </div>
      <Show when={ways().length > 0}>
        <fieldset class="field md-offers md-instead">
          <legend>{t('instead')}</legend>
          <div class="row">
            <For each={ways()}>
              {({ id, label, outcome }) => (
                <button
                  class="button outline"
                  data-testid={`instead-${id}`}
                  onClick={() => match.play({ type: 'rule', outcome, settle: !props.onAnother })}
                >
                  {say(label)}
                </button>
              )}
            </For>
          </div>
        </fieldset>
      </Show>
      <div class="row md-answers">
        <button
          class="button"
          onClick={() => {
            const actor = actorOf(props.battle);
            open(() => <CardSheet seats={[actor, other(actor)]} />);
          }}
        >
          {t('playCard')}
        </button>
        <button class="button primary" data-testid="next" onClick={next}>
          {nextLabel()}
        </button>
      </div>
    </>
  );
}
