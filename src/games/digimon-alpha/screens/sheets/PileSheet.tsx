import { createSignal, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import { Stepper } from '../../../../ui/Stepper';
import { KINDS } from '../../rules/commands';
import { offField, type Pile, PILES } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

export function PileSheet(props: { seat: Seat; pile: Pile }): JSX.Element {
  const { state, name, close, commit } = useDuel();
  const [count, setCount] = createSignal(1);
  return (
    <Sheet title={t('of', { name: name(props.seat), what: t(`pile.${props.pile}`) })} onClose={close}>
      <Stepper
        label={t('howMany')}
        value={count()}
        min={1}
        max={offField(state().players[props.seat])}
        onChange={setCount}
      />
      <Choice
        label={t('moveTo')}
        options={PILES.filter((pile) => pile !== props.pile)}
        name={(pile) => t(`pile.${pile}`)}
        onChoose={(to) => commit({ type: 'move', seat: props.seat, from: props.pile, to, count: count() })}
      />
      <Choice
        label={t('toField')}
        options={KINDS}
        name={(kind) => t(kind)}
        onChoose={(kind) => commit({ type: 'put', seat: props.seat, from: props.pile, kind })}
      />
    </Sheet>
  );
}
