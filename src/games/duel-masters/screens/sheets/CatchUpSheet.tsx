import type { JSX } from 'solid-js';
import { bySeat } from '../../../../core/seats';
import { CatchUp } from '../../../../table/CatchUp';
import type { Counts } from '../../rules/commands';
import { countsOf } from '../../rules/corrections';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';

/** The deck takes up the difference, and new mana arrives untapped. */
function adjust(counts: Counts, changed: keyof Counts, by: number): Counts {
  const deck = changed === 'deck' || changed === 'untapped' ? counts.deck : Math.max(0, counts.deck - by);
  const untapped = counts.untapped + (changed === 'mana' ? Math.max(0, by) : 0);
  return { ...counts, deck, untapped: Math.min(untapped, counts.mana) };
}

export function CatchUpSheet(): JSX.Element {
  const { state, play, close } = useDuel();
  const keys = state().light
    ? (['shields', 'battle', 'graveyard'] as const)
    : (['shields', 'hand', 'mana', 'untapped', 'battle', 'graveyard', 'deck'] as const);
  return (
    <CatchUp<keyof Counts>
      rows={keys.map((key) => ({ key, label: key === 'untapped' ? t('untappedMana') : t(`zone.${key}`) }))}
      counts={bySeat((seat) => countsOf(state().sides[seat]))}
      turn={state().turn}
      active={state().active}
      adjust={adjust}
      onApply={(counts, turn, active) => play({ type: 'catch-up', counts, turn, active })}
      onClose={close}
    />
  );
}
