import { type JSX, Show } from 'solid-js';
import { Checklist } from '../../../../ui/Checklist';
import { Choice } from '../../../../ui/Choice';
import { OrderList } from '../../../../ui/OrderList';
import { progress } from '../../../../ui/progress';
import { Sheet } from '../../../../ui/Sheet';
import { ROUND } from '../../rules/steps';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

/** Who acts in what order and why, and where the round stands. */
export function RoundSheet(): JSX.Element {
  const { state, called, order, close, commit, intend } = useDuel();
  return (
    <Sheet title={t('roundTitle', { n: state().round })} onClose={close}>
      <div class="stack">
        <Show when={order().length > 0}>
          <h3>{t('order')}</h3>
          <OrderList
            items={order().map(({ digimon: { id }, reason }, index) => ({
              id,
              n: index + 1,
              state: index === 0 ? 'next' : 'waiting',
              label: called(id),
              why: t(`reason.${reason}`),
              rule: 'digimon-speed',
            }))}
            onStart={(id) => [close(), intend({ actor: id })]}
          />
        </Show>
        <Choice
          label={t('goTo')}
          options={['discard', 'set', 'cost', 'act'] as const}
          name={(step) => t(`step.${step}`)}
          chosen={(step) => step === state().step}
          onChoose={(step) => commit({ type: 'goTo', step })}
        />
        <Checklist
          steps={progress(
            ROUND.map(({ id, rule }) => ({ id, rule, label: t(`step.${id}`) })),
            state().step,
          )}
        />
      </div>
    </Sheet>
  );
}
