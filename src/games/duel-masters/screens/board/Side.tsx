import { createMemo, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { OffTurn } from '../../../../table/OffTurn';
import { topIs } from '../../rules/frames';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { ShieldStrip } from '../prompt/ShieldStrip';
import { EffectSheet } from '../sheets/EffectSheet';
import { PlaySheet } from '../sheets/PlaySheet';
import { BattleZone } from './BattleZone';
import { Zones } from './Zones';

export function Side(props: { seat: Seat; prompting: boolean }): JSX.Element {
  const { state, open } = useDuel();
  const asked = createMemo(() => !props.prompting && !state().winner && topIs(state(), 'break')?.seat === props.seat);
  const waiting = createMemo(() => state().active !== props.seat && !asked());
  return (
    <>
      <BattleZone seat={props.seat} />
      <Zones seat={props.seat} />
      <Show when={asked()}>
        <ShieldStrip />
      </Show>
      <OffTurn waiting={waiting()} line={t('hintWaiting')}>
        <button class="button outline" onClick={() => open(() => <PlaySheet seat={props.seat} />, props.seat)}>
          {t('playCard')}
        </button>
        <button class="button outline" onClick={() => open(EffectSheet, props.seat)}>
          {t('addEffect')}
        </button>
      </OffTurn>
    </>
  );
}
