import { type JSX, Show } from 'solid-js';
import { CatchUpButton } from '../../../../table/CatchUp';
import { Concede, WhoStarts } from '../../../../table/Seats';
import { Sheet } from '../../../../ui/Sheet';
import { READINGS } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { CatchUpSheet } from './corrections';
import { Decks } from './known';
import { Readings } from './ResultSheet';

function AssumedSheet(): JSX.Element {
  const { close } = useDuel();
  return (
    <Sheet title={t('openPoints')} onClose={close}>
      <Readings of={READINGS} />
    </Sheet>
  );
}

export function GameMenu(props: { onDone(): void }): JSX.Element {
  const { state, play, open } = useDuel();
  return (
    <>
      <div class="row">
        <CatchUpButton onClick={() => [props.onDone(), open(CatchUpSheet)]} />
        <button class="button" onClick={() => [props.onDone(), open(AssumedSheet)]}>
          {t('openPoints')}
        </button>
      </div>
      <Show when={state().turn === 1}>
        <WhoStarts first={state().first} onChoose={(seat) => play({ type: 'first', seat })} />
      </Show>
      <Decks />
      <Concede onConcede={(seat) => [props.onDone(), play({ type: 'concede', seat })]} />
    </>
  );
}
