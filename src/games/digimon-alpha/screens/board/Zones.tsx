import { createMemo, For, Index, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Counter } from '../../../../table/Counter';
import { cannotRefill } from '../../rules/round';
import { ATTACK_POINTS, OPTION_SLOTS, PILES, POINTS } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { OptionsSheet } from '../sheets/OptionsSheet';
import { PileSheet } from '../sheets/PileSheet';
import { PointsSheet } from '../sheets/PointsSheet';

/** One segment of the gauge for each undefended attack that a player can take. */
const SEGMENTS = Array.from({ length: POINTS / ATTACK_POINTS }, (_, index) => index * ATTACK_POINTS);

/** Points, Option slots and piles. */
export function Zones(props: { seat: Seat }): JSX.Element {
  const { state, name, open } = useDuel();
  const player = createMemo(() => state().players[props.seat]);
  const points = createMemo(() => player().points);
  const options = createMemo(() => player().options);
  const owned = (n: number, what: string): string => t('of', { name: name(props.seat), what: `${n} ${what}` });
  return (
    <div class="da-zones">
      <button
        class="da-points"
        classList={{ low: points() <= 2 * ATTACK_POINTS }}
        data-testid={`${props.seat}-points`}
        data-count={points()}
        aria-label={owned(points(), t('points'))}
        onClick={() => open(() => <PointsSheet seat={props.seat} />, props.seat)}
      >
        <span class="da-gauge">
          <For each={SEGMENTS}>{(floor) => <i classList={{ lit: points() > floor }} />}</For>
        </span>
        <small>{t('points')}</small>
        <b>{points()}</b>
      </button>
      <button
        class="counter da-options"
        data-testid={`${props.seat}-options`}
        data-count={options().length}
        aria-label={owned(options().length, t('options'))}
        onClick={() => open(() => <OptionsSheet seat={props.seat} />, props.seat)}
      >
        <b>
          <Index each={Array.from({ length: Math.max(OPTION_SLOTS, options().length) }, (_, slot) => options()[slot])}>
            {(option) => <i classList={{ lit: Boolean(option()), spent: option()?.spent }} />}
          </Index>
        </b>
        <span>{t('short.options')}</span>
      </button>
      <For each={PILES}>
        {(pile) => (
          <Counter
            id={`${props.seat}-${pile}`}
            label={t(`short.${pile}`)}
            owner={name(props.seat)}
            count={player()[pile]}
            alarming={pile === 'deck' && cannotRefill(player())}
            onTouch={() => open(() => <PileSheet seat={props.seat} pile={pile} />, props.seat)}
          />
        )}
      </For>
    </div>
  );
}
