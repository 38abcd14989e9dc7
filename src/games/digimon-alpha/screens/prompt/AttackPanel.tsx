import { createMemo, type JSX, Match, Switch } from 'solid-js';
import { other, type Seat } from '../../../../core/seats';
import { useTable } from '../../../../table/context';
import { Checklist } from '../../../../ui/Checklist';
import { progress } from '../../../../ui/progress';
import { damage, isAlpha, winnerByPower } from '../../rules/attack';
import { mention } from '../../rules/cards';
import type { Command } from '../../rules/commands';
import { type Attack, ATTACK_POINTS, type State } from '../../rules/state';
import { ATTACK, type AttackStep } from '../../rules/steps';
import { t } from '../../text/controls';
import { Delete, Fighter, type Playing } from './Battle';
import './prompt.css';

type Namer = (seat: Seat) => string;

export const stepLabel = (attack: Attack, step: AttackStep, name: Namer): string =>
  step === 'defend' ? t('of', { name: name(other(attack.seat)), what: t('attack.defend') }) : t(`attack.${step}`);

interface Ending {
  /** The words on the ordinary answer. */
  ordinary: string;
  /** False where the table does not know that it is the likely one. */
  sure: boolean;
  otherwise?: { id: string; label: string; command: Command };
}

function ending(state: State, name: Namer): Ending {
  const attack = state.attack!;
  const tie = { id: 'tie', label: t('tie'), command: { type: 'result', winner: 'draw' } } as const;
  switch (attack.step) {
    case 'defend':
      return { ordinary: t('noDefence', { n: ATTACK_POINTS }), sure: true };
    case 'commands':
      return { ordinary: t('noCommands'), sure: true, otherwise: tie };
    case 'compare': {
      const winner = winnerByPower(attack);
      if (!winner || winner === 'draw') return { ordinary: t('tie'), sure: Boolean(winner) };
      return { ordinary: t('won', { name: name(winner) }), sure: true, otherwise: tie };
    }
    case 'delete': {
      const { deleted } = damage(state);
      const [likely, id] = deleted ? (['deleted', 'stays'] as const) : (['stays', 'deleted'] as const);
      const otherwise = { id, label: t(id), command: { type: 'delete', deleted: !deleted } } as const;
      return { ordinary: t(likely), sure: deleted !== undefined, otherwise };
    }
  }
}

/** The checklist of one attack, on the table and on its own. `state` has an attack under way. */
export function AttackPanel(props: Playing & { defenders: JSX.Element }): JSX.Element {
  const { name, say } = useTable();
  const attack = (): Attack => props.state.attack!;
  const answers = createMemo(() => ending(props.state, name));
  const steps = createMemo(() =>
    progress(
      ATTACK.filter(({ id }) => id !== 'defend' || attack().onPlayer).map(({ id, rule, alphaRule }) => ({
        id,
        label: stepLabel(attack(), id, name),
        rule: isAlpha(attack()) ? alphaRule : rule,
      })),
      attack().step,
    ),
  );
  const hint = (): string => {
    const { step, commandTurn, loser, groups } = attack();
    if (loser) return t('deleteHint', { card: say(mention(props.state, groups[loser][0]!)) });
    if (step === 'commands') return t('commandsHint', { name: name(commandTurn) });
    if (step === 'defend') return t(isAlpha(attack()) ? 'alphaDefendHint' : 'defendHint');
    return t(isAlpha(attack()) ? 'alphaCompareHint' : 'compareHint');
  };
  return (
    <section class="da-attack">
      <div class="panel-head">
        <h2>{t(isAlpha(attack()) ? 'alphaBy' : 'attackBy', { name: name(attack().seat) })}</h2>
      </div>
      <Checklist steps={steps()} hint={hint()} />
      <Switch
        fallback={
          <div class="row">
            <Fighter state={props.state} play={props.play} seat={attack().seat} />
            <Fighter state={props.state} play={props.play} seat={other(attack().seat)} />
          </div>
        }
      >
        <Match when={attack().step === 'defend'}>
          <div class="chips">{props.defenders}</div>
        </Match>
        <Match when={attack().step === 'delete'}>
          <Delete state={props.state} play={props.play} />
        </Match>
      </Switch>
      <div class="row ordinary">
        <button
          class="button"
          hidden={!answers().otherwise}
          data-testid={answers().otherwise?.id}
          onClick={() => props.play(answers().otherwise!.command)}
        >
          {answers().otherwise?.label}
        </button>
        <button
          class="button"
          classList={{ primary: answers().sure }}
          data-testid="next"
          onClick={() => props.play({ type: 'next' })}
        >
          {answers().ordinary}
        </button>
      </div>
    </section>
  );
}
