import type { JSX } from 'solid-js';
import { bySeat } from '../../../../core/seats';
import { CatchUp, CatchUpButton } from '../../../../table/CatchUp';
import { Choice } from '../../../../ui/Choice';
import { RuleLink } from '../../../../ui/RuleLink';
import { Sheet } from '../../../../ui/Sheet';
import { type Count, COUNTS } from '../../rules/state';
import { type Phase, PHASES } from '../../rules/steps';
import { t } from '../../text/controls';
import { type Duel, useDuel } from '../duel';

type Counts = Record<Count, number>;

const fromDeck = (counts: Counts, changed: Count, by: number): Counts =>
  ['hand', 'abyss', 'erased'].includes(changed) ? { ...counts, deck: Math.max(0, counts.deck - by) } : counts;

export function CatchUpSheet(): JSX.Element {
  const { state, match, close } = useDuel();
  return (
    <CatchUp
      rows={COUNTS.map((key) => ({ key, label: t(key), step: key === 'life' ? 100 : 1 }))}
      counts={bySeat((seat) => Object.fromEntries(COUNTS.map((key) => [key, state().players[seat][key]])) as Counts)}
      turn={state().turn}
      active={state().active}
      adjust={fromDeck}
      onApply={(counts, turn, active) => match.play({ type: 'catchUp', counts, turn, active })}
      onClose={close}
    />
  );
}

export const mayRecheck = (match: Duel['match']): boolean =>
  Boolean(match.state().battle) || match.undoable()?.key === 'log.battle';

/** Enters the adjust phase for the open battle, or takes back the one that has just ended to do so. */
export async function recheck(match: Duel['match']): Promise<void> {
  if (!match.state().battle) await match.undoUntil((before) => Boolean(before.battle));
  match.play({ type: 'step', step: 'adjust' });
}

export function PhaseSheet(): JSX.Element {
  const { state, match, open, close } = useDuel();
  function enter(phase: Phase): void {
    close();
    if (phase === 'adjust' && mayRecheck(match)) void recheck(match);
    else match.play({ type: 'phase', phase });
  }
  return (
    <Sheet title={t('log.phase', { phase: t(`phase.${state().phase}`) })} onClose={close}>
      <div class="row">
        <Choice
          label={t('phase')}
          options={PHASES.filter(({ id }) => !state().battle || id === 'adjust')}
          name={({ id }) => t(`phase.${id}`)}
          chosen={({ id }) => id === state().phase}
          onChoose={({ id }) => enter(id)}
        />
        <RuleLink rule={PHASES.find(({ id }) => id === state().phase)!.rule} />
      </div>
      <CatchUpButton onClick={() => open(CatchUpSheet)} />
    </Sheet>
  );
}
