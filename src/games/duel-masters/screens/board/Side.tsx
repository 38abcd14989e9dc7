import { createMemo, type JSX, Match, Switch } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { topIs } from '../../rules/frames';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { ShieldStrip } from '../prompt/ShieldStrip';
import { EffectSheet } from '../sheets/EffectSheet';
import { PlaySheet } from '../sheets/PlaySheet';
import { BattleZone } from './BattleZone';
import { Zones } from './Zones';

export function Side(props: { seat: Seat; prompting: boolean }): JSX.Element {
  const { state, name, open } = useDuel();
  const asked = createMemo(() => !props.prompting && !state().winner && topIs(state(), 'break')?.seat === props.seat);
  const waiting = createMemo(() => state().active !== props.seat);
  return (
    <>
      <BattleZone seat={props.seat} />
      <Zones seat={props.seat} />
      <Switch>
        <Match when={asked()}>
          <ShieldStrip />
        </Match>
        <Match when={waiting()}>
          <div class="row dm-off-turn" data-name={name(props.seat)}>
            <button class="button outline" onClick={() => open(() => <PlaySheet seat={props.seat} />, props.seat)}>
              {t('playCard')}
            </button>
            <button class="button outline" onClick={() => open(EffectSheet, props.seat)}>
              {t('addEffect')}
            </button>
          </div>
        </Match>
      </Switch>
    </>
  );
}
