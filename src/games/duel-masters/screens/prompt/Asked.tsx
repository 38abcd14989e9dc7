import type { JSX } from 'solid-js';
import { checklist } from '../../rules/checklist';
import { effectName } from '../../rules/log';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { stepLabel } from './Steps';

/** Tells a screen reader what is being asked. It outlives the prompts, as a new live region is not read out. */
export function Asked(): JSX.Element {
  const duel = useDuel();
  function asked(): string | undefined {
    const next = duel.order().find(({ state }) => state === 'next');
    if (next) return t('resolve', { what: duel.say(effectName(next.effect)) });
    const line = checklist(duel.state()).find(({ status }) => status === 'current');
    return line && stepLabel(duel, line);
  }
  return (
    <p class="spoken" aria-live="polite">
      {asked()}
    </p>
  );
}
