import type { JSX } from 'solid-js';
import { DeckChoice } from '../../../../cards/table';
import { CatchUpButton } from '../../../../table/CatchUp';
import { Concede, WhoStarts } from '../../../../table/Seats';
import { GAME, useDuel } from '../duel';
import { ReadingChoice } from '../prompt/Battle';
import { CatchUpSheet } from './CatchUpSheet';

export function GameMenu(props: { onDone(): void }): JSX.Element {
  const { state, play, open } = useDuel();
  return (
    <>
      <CatchUpButton onClick={() => [props.onDone(), open(CatchUpSheet)]} />
      <WhoStarts first={state().first} onChoose={(seat) => play({ type: 'first', seat })} />
      <DeckChoice game={GAME} />
      <ReadingChoice state={state()} play={play} />
      <Concede onConcede={(seat) => [props.onDone(), play({ type: 'concede', seat })]} />
    </>
  );
}
