import { createMemo, type JSX, Match, Switch } from 'solid-js';
import { other } from '../../../core/seats';
import { keepFocus } from '../../../table/keep-focus';
import { StepBar } from '../../../table/StepBar';
import { TableFrame } from '../../../table/TableFrame';
import { Winner } from '../../../table/Winner';
import { PHASES, stepOf } from '../rules/steps';
import { t } from '../text/controls';
import { Side } from './board/Side';
import { Dock } from './dock/Dock';
import { questionNow } from './dock/questions';
import { createDuel, DuelContext } from './duel';
import { AttackPanel, stepLabel } from './prompt/AttackPanel';
import { Defenders } from './prompt/Defenders';
import { GameMenu } from './sheets/GameMenu';
import { RoundSheet } from './sheets/RoundSheet';
import './board/board.css';

export function Table(): JSX.Element {
  const duel = createDuel();
  const { state, name, play } = duel;
  const question = createMemo(() => questionNow(duel));
  keepFocus({ answer: '.panel [data-testid=next]', resting: ['.da-question h2'] });
  return (
    <DuelContext.Provider value={duel}>
      <TableFrame
        title={t('title')}
        facing={duel.facing()}
        side={(seat) => <Side seat={seat} />}
        status={
          <StepBar
            title={t('round', { n: state().round, name: name(state().first) })}
            steps={PHASES.map((phase) => t(`phase.${phase}`))}
            current={PHASES.indexOf(stepOf(state().step).phase)}
            onTouch={() => duel.open(RoundSheet)}
          />
        }
        dock={<Dock question={question()} />}
        panel={
          <Switch>
            <Match when={state().outcome}>
              {(outcome) => (
                <Winner
                  winner={outcome().winner}
                  why={t(`won.${outcome().why}`, { name: name(other(outcome().winner)) })}
                  rule="digimon-winning"
                  onPlayOn={() => play({ type: 'playOn' })}
                />
              )}
            </Match>
            <Match when={state().attack}>
              <AttackPanel state={state()} play={play} defenders={<Defenders />} />
            </Match>
          </Switch>
        }
        menu={(close) => <GameMenu onDone={close} />}
      >
        <p class="spoken" aria-live="polite">
          {state().attack ? stepLabel(state().attack!, state().attack!.step, name) : question()?.title}
        </p>
        <duel.OpenSheet />
      </TableFrame>
    </DuelContext.Provider>
  );
}
