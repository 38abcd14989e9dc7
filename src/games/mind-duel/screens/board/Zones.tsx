import { createMemo, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Counter } from '../../../../table/Counter';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { ABYSS_LIMIT, type Life, MAIN_LIFE, MIND_LIFE } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { LifeSheet } from '../sheets/LifeSheet';
import { PileSheet } from '../sheets/PileSheet';
import { attack, mayAttackDirectly } from './touches';

const FULL = { life: MAIN_LIFE, mind: MIND_LIFE };
/** A life, or the room left in the Abyss, is alarming from this part of the whole down. */
const LOW = 0.2;

function LifeRow(props: { seat: Seat; life: Life }): JSX.Element {
  const duel = useDuel();
  const { state, chosen } = duel;
  const left = createMemo(() => state().players[props.seat][props.life]);
  const barrier = createMemo(() => (props.life === 'life' ? state().players[props.seat].barrier : 0));
  const attacker = createMemo(() => (state().active === props.seat ? undefined : chosen()));
  const hinted = createMemo(() => attacker()?.switched === (props.life === 'mind') && mayAttackDirectly(duel));
  const spoken = (): string =>
    [
      attacker() && t('attackPlayer'),
      `${duel.name(props.seat)}: ${left()} ${t(props.life)}`,
      barrier() && t('barrierLeft', { n: barrier() }),
    ]
      .filter(Boolean)
      .join(', ');
  function touch(): void {
    if (attacker()) attack(duel, attacker()!);
    else duel.open(() => <LifeSheet seat={props.seat} life={props.life} />, props.seat);
  }
  return (
    <button
      class={`md-row target md-${props.life}`}
      classList={{ hinted: hinted(), low: left() <= FULL[props.life] * LOW }}
      data-testid={`${props.seat}-${props.life}`}
      data-count={left()}
      data-attack={t('attackHere')}
      aria-label={spoken()}
      onClick={touch}
    >
      <span class="md-gauge" style={{ '--fill': `${Math.min(1, left() / FULL[props.life]) * 100}%` }} />
      <small>{t(`short.${props.life}`)}</small>
      <b>{left()}</b>
      <Show when={barrier()}>
        <span class="md-badge">
          <Icon of={icons.shield} />
          {barrier()}
        </span>
      </Show>
    </button>
  );
}

/** Both lives, the hand, the deck and the Abyss. */
export function Zones(props: { seat: Seat }): JSX.Element {
  const { state, name, open } = useDuel();
  const player = createMemo(() => state().players[props.seat]);
  const pile = (which: 'hand' | 'deck' | 'abyss', alarming?: (count: number) => boolean): JSX.Element => (
    <Counter
      id={`${props.seat}-${which}`}
      label={which === 'abyss' ? t('abyssOf', { n: ABYSS_LIMIT }) : t(which)}
      owner={name(props.seat)}
      count={player()[which]}
      alarming={alarming?.(player()[which])}
      onTouch={() => open(() => <PileSheet seat={props.seat} pile={which} />, props.seat)}
    />
  );
  return (
    <div class="md-zones">
      <LifeRow seat={props.seat} life="life" />
      <LifeRow seat={props.seat} life="mind" />
      {pile('hand')}
      {pile('deck', (count) => count === 0)}
      <div class="md-abyss">
        {pile('abyss', (count) => count >= ABYSS_LIMIT * (1 - LOW))}
        <Show when={player().erased}>{(n) => <span class="md-badge">{t('erasedCount', { n: n() })}</span>}</Show>
      </div>
    </div>
  );
}
