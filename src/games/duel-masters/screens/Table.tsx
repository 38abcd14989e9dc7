import { createMemo, type JSX, Show } from 'solid-js';
import { StepBar } from '../../../table/StepBar';
import { TableFrame } from '../../../table/TableFrame';
import { onlyLooseEnds } from '../rules/loose-ends';
import { TURN_STEPS } from '../rules/steps';
import { t } from '../text/controls';
import { Side } from './board/Side';
import { Dock } from './dock/Dock';
import { createDuel, DuelContext } from './duel';
import { mustAnswer } from './facing';
import { Asked } from './prompt/Asked';
import { GameOver } from './prompt/GameOver';
import { Prompt } from './prompt/Prompt';
import { GameMenu } from './sheets/GameMenu';
import { StepSheet } from './sheets/StepSheet';
import './board/board.css';

export function Table(): JSX.Element {
  const duel = createDuel();
  const { state, name } = duel;
  const prompting = createMemo(() => !onlyLooseEnds(state()) || duel.intent('all-steps') !== undefined);
  const facing = createMemo(
    () => state().winner?.seat ?? (prompting() ? mustAnswer(state(), duel.order()) : state().active),
  );
  const title = (): string =>
    (state().edition === 'current' ? '' : `${state().edition} · `) +
    t('turnOf', { name: name(state().active), n: state().turn });
  return (
    <DuelContext.Provider value={duel}>
      <TableFrame
        title={t('game')}
        facing={facing()}
        side={(seat) => <Side seat={seat} prompting={prompting()} />}
        status={
          <StepBar
            title={title()}
            steps={TURN_STEPS.map((step) => t(`turn.${step}`))}
            current={TURN_STEPS.indexOf(state().step)}
            onTouch={() => duel.open(StepSheet)}
          />
        }
        dock={<Dock />}
        panel={
          <Show
            when={state().winner}
            fallback={
              <Show when={prompting()}>
                <Prompt />
              </Show>
            }
          >
            {(winner) => <GameOver winner={winner()} />}
          </Show>
        }
        menu={(close) => <GameMenu onDone={close} />}
      >
        <Asked />
        <duel.OpenSheet />
      </TableFrame>
    </DuelContext.Provider>
  );
}
