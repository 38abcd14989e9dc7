import { createSignal, type JSX, Show } from 'solid-js';
import { Keypad } from '../../../../ui/Keypad';
import { inPlay } from '../../rules/cards';
import type { Power } from '../../rules/face';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';

const THOUSANDS = Array.from({ length: 10 }, (_, i) => (i + 1) * 1000);

export function PowerKeypad(props: {
  title: string;
  onEnter: (power?: Power) => void;
  onClose: () => void;
}): JSX.Element {
  return (
    <Keypad title={props.title} common={THOUSANDS} zeros="000" onEnter={props.onEnter} onClose={props.onClose}>
      <div class="row">
        <button class="button outline" onClick={() => props.onEnter('infinite')}>
          ∞
        </button>
        <button class="button outline" onClick={() => props.onEnter()}>
          {t('unknown')}
        </button>
      </div>
    </Keypad>
  );
}

/** Asks for the powers of two battling creatures, skipping one that is known while the other is not. */
export function PowerPad(props: { cards: number[] }): JSX.Element {
  const { state, name, called, play, close } = useDuel();
  const unknown = props.cards.filter((id) => inPlay(state(), id)?.card.face.power === undefined);
  const [asking, setAsking] = createSignal(unknown.length > 0 ? unknown : props.cards);
  function enter(power?: Power): void {
    const [id, ...rest] = asking();
    if (rest.length > 0) setAsking(rest);
    else close();
    play({ type: 'describe', card: id!, face: { ...inPlay(state(), id)?.card.face, power } });
  }
  return (
    <Show when={asking()[0]} keyed>
      {(id) => {
        const { seat, card } = inPlay(state(), id)!;
        return (
          <PowerKeypad
            title={t('powerOf', { name: name(seat), card: called(card.face) })}
            onEnter={enter}
            onClose={close}
          />
        );
      }}
    </Show>
  );
}
