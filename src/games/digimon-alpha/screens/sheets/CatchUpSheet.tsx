import type { JSX } from 'solid-js';
import { bySeat } from '../../../../core/seats';
import { CatchUp } from '../../../../table/CatchUp';
import { ATTACK_POINTS, type Pile, PILES } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

export function CatchUpSheet(): JSX.Element {
  const { state, play, close } = useDuel();
  return (
    <CatchUp<'points' | Pile>
      rows={[
        { key: 'points', label: t('points'), step: ATTACK_POINTS },
        ...PILES.map((pile) => ({ key: pile, label: t(`pile.${pile}`) })),
      ]}
      counts={bySeat((seat) => state().players[seat])}
      turn={state().round}
      active={state().first}
      turnLabel={t('roundNumber')}
      activeLabel={t('firstPlayer')}
      adjust={(counts, changed, by) => {
        if (changed === 'points') return counts;
        const source = changed === 'deck' ? 'dark' : 'deck';
        // With nothing left to take from, the step is taken back.
        const giver = counts[source] >= by ? source : changed;
        return { ...counts, [giver]: counts[giver] - by };
      }}
      onApply={(counts, round, first) => play({ type: 'catchUp', round, first, counts })}
      onClose={close}
    >
      <p class="note">{t('catchUpNote')}</p>
    </CatchUp>
  );
}
