import type { JSX } from 'solid-js';
import { bySeat } from '../../../core/seats';
import { CatchUp } from '../../../table/CatchUp';
import { Choice } from '../../../ui/Choice';
import { RuleLink } from '../../../ui/RuleLink';
import { Sheet } from '../../../ui/Sheet';
import { type Count, COUNTS } from '../rules/state';
import { PHASES } from '../rules/steps';
import { t } from '../text/screens';
import { useDuel } from './duel';

type Counts = Record<Count, number>;

const fromDeck = (counts: Counts, changed: Count, by: number): Counts =>
  ['hand', 'abyss', 'erased'].includes(changed) ? { ...counts, deck: Math.max(0, counts.deck - by) } : counts;

export function Corrections(): JSX.Element {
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

export function PhaseSheet(): JSX.Element {
  const { state, act, open, close } = useDuel();
  return (
    <Sheet title={t('log.phase', { phase: t(`phase.${state().phase}`) })} onClose={close}>
      <div class="row">
        <Choice
          label={t('phase')}
          options={PHASES.filter(({ id }) => !state().battle || id === 'adjust')}
          name={({ id }) => t(`phase.${id}`)}
          chosen={({ id }) => id === state().phase}
          onChoose={({ id }) => act(state().battle ? { type: 'step', step: 'adjust' } : { type: 'phase', phase: id })}
        />
        <RuleLink rule={PHASES.find(({ id }) => id === state().phase)!.rule} />
      </div>
      <button class="button outline" onClick={() => open(() => <Corrections />)}>
        {t('catchUp')}
      </button>
    </Sheet>
  );
}
