import { createEffect, createMemo, type JSX, Match, on, Switch } from 'solid-js';
import type { Seat } from '../../../core/seats';
import { StepBar } from '../../../table/StepBar';
import { TableFrame } from '../../../table/TableFrame';
import { Winner } from '../../../table/Winner';
import { currentLink } from '../rules/chain';
import { decision } from '../rules/defeat';
import { PHASES } from '../rules/steps';
import { t } from '../text/controls';
import { Side } from './board/Side';
import { Dock } from './dock/Dock';
import { createDuel, DuelContext } from './duel';
import { Asked } from './prompt/Asked';
import { actorOf, BattlePanel } from './prompt/BattlePanel';
import { ChainPanel } from './prompt/ChainPanel';
import { PhaseSheet } from './sheets/corrections';
import { GameMenu } from './sheets/GameMenu';
import { askValues } from './sheets/values';

export function Table(): JSX.Element {
  const duel = createDuel();
  const { state, name, say } = duel;
  const decided = createMemo(() => decision(state()));
  const link = createMemo(() => currentLink(state()));
  const facing = createMemo((): Seat => {
    const { battle, active } = state();
    const winner = decided()?.winner;
    if (winner) return winner === 'draw' ? active : winner;
    return link()?.seat ?? (battle ? actorOf(battle) : active);
  });
  const title = createMemo(() => t('turnOf', { n: state().turn, name: name(state().active) }));
  // An attack that a card allows begins only when its warning is answered.
  createEffect(
    on([duel.match.warning, () => state().battle], ([, battle], before) => {
      const [warned, earlier] = before ?? [];
      if (warned && battle && !earlier) askValues(duel);
    }),
  );
  return (
    <DuelContext.Provider value={duel}>
      <TableFrame
        title={t('title')}
        facing={facing()}
        side={(seat) => <Side seat={seat} />}
        status={
          <StepBar
            title={title()}
            steps={PHASES.map(({ id }) => t(`phase.${id}`))}
            current={PHASES.findIndex(({ id }) => id === state().phase)}
            onTouch={() => duel.open(PhaseSheet)}
          />
        }
        dock={<Dock />}
        panel={
          <Switch>
            <Match when={decided()}>
              {(it) => (
                <Winner
                  winner={it().winner}
                  why={say(it().why)}
                  rule={it().rule}
                  onPlayOn={() => duel.play({ type: 'playOn' })}
                />
              )}
            </Match>
            <Match when={link()}>{(it) => <ChainPanel link={it()} />}</Match>
            <Match when={state().battle}>{(it) => <BattlePanel battle={it()} />}</Match>
          </Switch>
        }
        menu={(close) => <GameMenu onDone={close} />}
      >
        <Asked otherwise={title()} />
        <duel.OpenSheet />
      </TableFrame>
    </DuelContext.Provider>
  );
}
