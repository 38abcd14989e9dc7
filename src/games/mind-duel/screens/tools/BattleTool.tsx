import { type JSX, Match, Show, Switch } from 'solid-js';
import { other, type Seat } from '../../../../core/seats';
import { message } from '../../../../core/text';
import { ToolFrame } from '../../../../table/ToolFrame';
import { Choice } from '../../../../ui/Choice';
import { rules } from '../../rules';
import { fighter } from '../../rules/battle';
import { currentLink } from '../../rules/chain';
import { loneBattle, withTarget } from '../../rules/lone-battle';
import { ATTACK_TYPES, type AttackType, type Battle, type Character } from '../../rules/state';
import { t } from '../../text/controls';
import { messages } from '../../text/messages';
import { createDuel, DuelContext, GAME, useDuel } from '../duel';
import { Asked } from '../prompt/Asked';
import { BattlePanel } from '../prompt/BattlePanel';
import { ChainPanel } from '../prompt/ChainPanel';

function Corner(props: { battle: Battle; seat: Seat }): JSX.Element {
  const { state, match, name, cause } = useDuel();
  const attacking = (): boolean => props.seat === props.battle.seat;
  const character = (): Character | undefined => fighter(state(), props.battle, props.seat);
  function choose(option: AttackType | 'mind' | undefined): void {
    const id = character()?.id;
    if (option === 'mind') cause({ do: 'switch', scope: { id: id! } });
    else if (option && id) match.play({ type: 'describe', id, facts: { type: option } });
    else match.replace(withTarget(state(), option), message('log.target'));
  }
  return (
    <Choice
      label={`${t(attacking() ? 'attacker' : 'target')} · ${name(props.seat)}`}
      options={[...ATTACK_TYPES, ...(character() ? ['mind' as const] : []), ...(attacking() ? [] : [undefined])]}
      name={(option) => t(option === 'mind' ? 'do.switch' : (option ?? 'noTarget'))}
      chosen={(option) => (option === 'mind' ? Boolean(character()?.switched) : option === character()?.type)}
      onChoose={choose}
    />
  );
}

function LoneBattle(): JSX.Element {
  const duel = createDuel();
  const { state, match, OpenSheet } = duel;
  const another = (): void => match.replace(loneBattle(state()), message('log.another'));
  return (
    <DuelContext.Provider value={duel}>
      <Show when={state().battle}>
        {(battle) => (
          <>
            <Corner battle={battle()} seat={battle().seat} />
            <Corner battle={battle()} seat={other(battle().seat)} />
          </>
        )}
      </Show>
      <div class="box md-lone">
        <Switch
          fallback={
            <>
              <p>{t('log.calledOff')}</p>
              <div class="row ordinary md-ordinary">
                <button class="button primary" onClick={another}>
                  {t('log.another')}
                </button>
              </div>
            </>
          }
        >
          <Match when={currentLink(state())}>{(link) => <ChainPanel link={link()} />}</Match>
          <Match when={state().battle}>{(battle) => <BattlePanel battle={battle()} onAnother={another} />}</Match>
        </Switch>
      </div>
      <Asked />
      <OpenSheet />
    </DuelContext.Provider>
  );
}

/** The battle checklist without a tracked game. */
export default function BattleTool(): JSX.Element {
  return (
    <ToolFrame game={GAME} tool="battle" title={t('loneBattle')} rules={rules} words={messages} start={loneBattle}>
      {() => <LoneBattle />}
    </ToolFrame>
  );
}
