import { createSignal, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Sheet } from '../../../../ui/Sheet';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';
import { CardChoice } from './CardChoice';
import { toggled } from './edits';

/** Which shields an attack breaks, where some carry a castle or lie face up. */
export function ShieldPicker(props: { seat: Seat }): JSX.Element {
  const { state, name, commit, close } = useDuel();
  const [shields, setShields] = createSignal<number[]>([]);
  return (
    <Sheet
      title={t('shieldsOf', { name: name(props.seat) })}
      onClose={close}
      footer={
        <button
          class="button"
          classList={{ primary: shields().length > 0 }}
          aria-disabled={shields().length === 0}
          onClick={() =>
            shields().length > 0 && commit({ type: 'choose-shields', count: shields().length, shields: shields() })
          }
        >
          {shields().length > 0 ? t('breakN', { n: shields().length }) : t('break')}
        </button>
      }
    >
      <CardChoice
        label={t('whichCards')}
        zone="shields"
        cards={state().sides[props.seat].shields.cards}
        chosen={shields()}
        onChoose={(id) => setShields(toggled(shields(), id))}
      />
    </Sheet>
  );
}
