import { For, type JSX, Show } from 'solid-js';
import { SEATS } from '../../../../core/seats';
import { Icon } from '../../../../ui/Icon';
import { check } from '../../../../ui/icons';
import { OrderList } from '../../../../ui/OrderList';
import { isAutomatic } from '../../rules/effects';
import { effectName } from '../../rules/log';
import type { Standing } from '../../rules/order';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import type { Naming } from './naming';

/** What may resolve now, what waits, and why. */
export function Effects(): JSX.Element {
  const { order, play, say } = useDuel();
  const label = ({ effect }: Standing): string => {
    const what = say(effectName(effect));
    // Effects that nobody has named are told apart by their number.
    return effect.unsure
      ? t('ifAny', { what })
      : effect.face?.name || effect.face?.cost !== undefined
        ? what
        : `${what} #${effect.n}`;
  };
  const skippable = (id: number): boolean =>
    order().some(({ effect, state }) => effect.id === id && state === 'next' && !isAutomatic(effect));
  return (
    <OrderList
      items={order().map((it) => ({
        ...it,
        id: it.effect.id,
        n: it.effect.n,
        paused: it.why === 'interrupted',
        label: label(it),
        why: say({ key: `reason.${it.why}` }),
      }))}
      onStart={(effect) => play({ type: 'start', effect })}
      extra={(effect) => (
        <Show when={skippable(effect)}>
          <button
            class="button square quiet"
            aria-label={t('resolveWhole')}
            onClick={() => play({ type: 'start', effect, whole: true })}
          >
            <Icon of={check} />
          </button>
        </Show>
      )}
    />
  );
}

/** One touch for each player's ordinary effect or shield ability. */
export function AddEffect(props: { naming: Naming; onAdded?: () => void; marked?: boolean }): JSX.Element {
  const { name, play } = useDuel();
  return (
    <div class="dm-add" data-keeps-focus>
      <props.naming.Field />
      <For each={['effect', 'shield'] as const}>
        {(kind) => (
          <For each={SEATS}>
            {(seat) => (
              <button
                class="button outline"
                data-testid={props.marked ? `add-${seat}-${kind}` : undefined}
                onClick={() => {
                  const face = props.naming.take();
                  props.onAdded?.();
                  play({ type: 'note', seat, cause: kind === 'shield' ? 'shield-trigger' : 'other', face });
                }}
              >
                + {t(kind === 'shield' ? 'shieldAbilityOf' : 'effectOf', { name: name(seat) })}
              </button>
            )}
          </For>
        )}
      </For>
    </div>
  );
}
