import { type JSX, Show } from 'solid-js';
import { DeckChoice } from '../../../../cards/table';
import { other, type Seat } from '../../../../core/seats';
import { message } from '../../../../core/text';
import { CatchUpButton } from '../../../../table/CatchUp';
import { Concede, WhoStarts } from '../../../../table/Seats';
import { Choice } from '../../../../ui/Choice';
import { Stepper } from '../../../../ui/Stepper';
import { DECLARATIONS } from '../../rules/face';
import { MIN_DECK_SIZE, type Setup } from '../../rules/start';
import { PACES } from '../../rules/state';
import { restart } from '../../rules/restart';
import { t } from '../../text/sheets';
import { deckFaces } from '../deck';
import { useDuel } from '../duel';
import { pace, setPace, setTracking, TRACKING } from '../preferences';
import { CatchUpSheet } from './CatchUpSheet';
import { EditionChoice } from './EditionChoice';

const MAX_DECK_SIZE = 200;

export function GameMenu(props: { onDone: () => void }): JSX.Element {
  const { match, state, play, open } = useDuel();
  /** Until a card has been played, the set-up can change without losing anything. */
  const settingUp = (): boolean => {
    const { turn, step, charged, sides } = state();
    return (
      turn === 1 && step === 'charge' && !charged && sides.p1.battle.cards.length + sides.p2.battle.cards.length === 0
    );
  };
  const setUp = (change: Partial<Setup>): void => match.replace(restart(state(), change), message('log.options'));
  function chooseDeck(seat: Seat, cards?: unknown[]): void {
    const abilities = deckFaces(cards).flatMap((face) =>
      [face, face.other ?? {}].flatMap((it) => [...(it.abilities ?? []), ...(it.maybe ?? [])]),
    );
    const declares = DECLARATIONS.filter((ability) => abilities.includes(ability));
    // The deck is no part of the history, like a name. Only a change to where attacks stop is a touch to undo.
    if (String(declares) !== String(state().sides[seat].declares)) play({ type: 'deck', seat, declares });
  }

  return (
    <>
      <CatchUpButton
        onClick={() => {
          props.onDone();
          open(CatchUpSheet);
        }}
      />
      <Show when={settingUp()}>
        <WhoStarts first={state().first} onChoose={(first) => setUp({ first })} />
        <Stepper
          label={t('deckSize')}
          value={state().deckSize}
          min={MIN_DECK_SIZE}
          max={MAX_DECK_SIZE}
          onChange={(deckSize) => setUp({ deckSize })}
        />
      </Show>
      <Choice label={t('attacks')} options={PACES} name={t} chosen={(it) => it === pace()} onChoose={setPace} />
      <Choice
        label={t('tracking')}
        options={TRACKING}
        name={t}
        chosen={(it) => (it === 'light') === state().light}
        onChoose={(it) => play({ type: 'options', light: setTracking(it) === 'light' })}
      />
      <DeckChoice game="duel-masters" onChosen={(seat, deck) => chooseDeck(seat, deck?.cards)} />
      <EditionChoice onChange={(options) => play({ type: 'options', ...options })} />
      <Concede
        onConcede={(seat) => {
          props.onDone();
          play({ type: 'win', seat: other(seat), by: 'concession' });
        }}
      />
    </>
  );
}
