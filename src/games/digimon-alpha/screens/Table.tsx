import { createMemo, type JSX, Match as Case, Show, Switch } from 'solid-js';
import { DeckChoice } from '../../../cards/table';
import { other, type Seat } from '../../../core/seats';
import type { Match } from '../../../match/types';
import { CatchUpButton } from '../../../table/CatchUp';
import { useTable } from '../../../table/context';
import { keepFocus } from '../../../table/keep-focus';
import { Concede, WhoStarts } from '../../../table/Seats';
import { StepBar } from '../../../table/StepBar';
import { TableFrame } from '../../../table/TableFrame';
import { Winner } from '../../../table/Winner';
import { ownerOf } from '../rules/cards';
import type { Command } from '../rules/commands';
import type { State } from '../rules/state';
import { PHASES, stepOf } from '../rules/steps';
import { t } from '../text/words';
import { AttackPanel, ReadingChoice } from './AttackPanel';
import { BoardContext, createBoard } from './board';
import { CardSheet } from './CardSheet';
import { Defenders } from './Defenders';
import { Dock } from './Dock';
import { CatchUpSheet, RoundSheet } from './Sheets';
import { Side } from './Side';
import './table.css';

export function Table(props: { match: Match<State, Command> }): JSX.Element {
  const { name } = useTable();
  const board = createBoard(props.match, (id) => <CardSheet id={id} />);
  const { state, play } = board;
  keepFocus({ answer: '.panel .primary', resting: ['.panel .button', '.dock .primary', '.dock .button'] });

  const facing = createMemo((): Seat => {
    const { outcome, attack, seat } = state();
    if (outcome) return outcome.winner;
    if (attack) return attack.step === 'defend' ? other(attack.seat) : attack.commandTurn;
    return ownerOf(state(), board.actor()?.id ?? 0) ?? seat;
  });

  const menu = (close: () => void): JSX.Element => (
    <>
      <CatchUpButton onClick={() => [close(), board.open(() => <CatchUpSheet />)]} />
      <WhoStarts first={state().first} onChoose={(seat) => play({ type: 'first', seat })} />
      <DeckChoice game="digimon-alpha" />
      <ReadingChoice state={state()} play={play} />
      <Concede onConcede={(seat) => [close(), play({ type: 'concede', seat })]} />
    </>
  );

  return (
    <BoardContext.Provider value={board}>
      <TableFrame
        title={t('title')}
        facing={facing()}
        side={(seat) => <Side seat={seat} />}
        status={
          <StepBar
            title={t('round', { n: state().round, name: name(state().first) })}
            steps={PHASES.map((phase) => t(`phase.${phase}`))}
            current={PHASES.indexOf(stepOf(state().step).phase)}
            onTouch={() => board.open(() => <RoundSheet />)}
          />
        }
        dock={
          <Show when={!state().outcome && !state().attack}>
            <Dock />
          </Show>
        }
        panel={
          <Switch>
            <Case when={state().outcome}>
              {(outcome) => (
                <Winner
                  winner={outcome().winner}
                  why={t(`won.${outcome().why}`, { name: name(other(outcome().winner)) })}
                  rule="digimon-winning"
                  onPlayOn={() => play({ type: 'playOn' })}
                />
              )}
            </Case>
            <Case when={state().attack && state()}>
              {(attacking) => <AttackPanel state={attacking()} play={play} defenders={<Defenders />} />}
            </Case>
          </Switch>
        }
        menu={menu}
      >
        <board.OpenSheet />
      </TableFrame>
    </BoardContext.Provider>
  );
}
