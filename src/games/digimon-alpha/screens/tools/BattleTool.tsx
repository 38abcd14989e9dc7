import { createSignal, For, type JSX, Show } from 'solid-js';
import { other, type Seat, SEATS } from '../../../../core/seats';
import { useTable } from '../../../../table/context';
import { keepFocus } from '../../../../table/keep-focus';
import { ToolFrame } from '../../../../table/ToolFrame';
import { Choice } from '../../../../ui/Choice';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { POINTS, type State } from '../../rules/state';
import {
  OPENINGS,
  startWalkthrough,
  type Walkthrough,
  type WalkthroughCommand,
  walkthroughRules,
} from '../../rules/walkthrough';
import { t } from '../../text/controls';
import { messages } from '../../text/messages';
import { GAME } from '../duel';
import { AttackPanel, stepLabel } from '../prompt/AttackPanel';
import { ReadingChoice } from '../prompt/Battle';

function Steps(): JSX.Element {
  const { match, name } = useTable<Walkthrough, WalkthroughCommand>();
  const { play } = match;
  keepFocus({ answer: '[data-testid=next]', resting: ['[data-testid=battle-result] h2'] });
  const table = (): State => match.state().table;
  const [attacker, setAttacker] = createSignal(table().first);

  const fate = (seat: Seat): string => {
    const { points, removed, digimon } = table().players[seat];
    const values = { name: name(seat), n: POINTS - points };
    if (points < POINTS) return t('end.hit', values);
    if (removed > 0) return t(digimon[0] ? 'end.leader' : 'end.deleted', values);
    return t(digimon[0]?.spent ? 'end.spent' : 'end.unchanged', values);
  };
  const defend = (): void =>
    play({ type: 'defend', defenders: table().players[other(table().attack!.seat)].digimon.map(({ id }) => id) });

  const between = (): JSX.Element => (
    <>
      <Show when={match.state().opening}>
        <section class="box stack" data-testid="battle-result" role="status">
          <h2>{t('outcome')}</h2>
          <For each={[table().first, other(table().first)]}>{(seat) => <p>{fate(seat)}</p>}</For>
        </section>
      </Show>
      <Choice
        label={t('attacker')}
        options={SEATS}
        name={name}
        chosen={(seat) => seat === attacker()}
        onChoose={setAttacker}
      />
      <For each={OPENINGS}>
        {(opening) => (
          <button
            class="button"
            classList={{ primary: opening === 'player' }}
            data-testid={`open-${opening}`}
            onClick={() => play({ type: 'open', seat: attacker(), opening })}
          >
            {t(`open.${opening}`)}
          </button>
        )}
      </For>
      <ReadingChoice state={table()} play={play} />
    </>
  );

  return (
    <Show when={table().attack && table()} fallback={between()}>
      {(attacking) => (
        <div class="box">
          <p class="spoken" aria-live="polite">
            {stepLabel(attacking().attack!, attacking().attack!.step, name)}
          </p>
          <AttackPanel
            state={attacking()}
            play={play}
            defenders={
              <button class="button" data-testid="defend" onClick={defend}>
                <Icon of={icons.shield} />
                {t('defends')}
              </button>
            }
          />
        </div>
      )}
    </Show>
  );
}

export default function BattleTool(): JSX.Element {
  return (
    <ToolFrame
      game={GAME}
      tool="battle"
      title={t('tool')}
      rules={walkthroughRules}
      words={messages}
      start={startWalkthrough}
    >
      {() => <Steps />}
    </ToolFrame>
  );
}
