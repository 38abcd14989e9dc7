import type { JSX } from 'solid-js';
import { judge, told } from '../../rules/battle';
import { currentLink, linkName } from '../../rules/chain';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { stepLabel } from './BattlePanel';

/** Tells a screen reader what is being asked. It outlives the prompts, as a new live region is not read out. */
export function Asked(props: { otherwise?: string }): JSX.Element {
  const duel = useDuel();
  function asked(): string | undefined {
    const state = duel.state();
    const { battle } = state;
    const link = currentLink(state);
    if (link) return `${t('chain', { n: state.chain.length })}: ${duel.say(linkName(link))}`;
    if (!battle) return props.otherwise;
    const result = judge(state, battle);
    return `${stepLabel(duel, battle, battle.step)} · ${result ? duel.say(told(result)) : t('needsValues')}`;
  }
  return (
    <p class="spoken" aria-live="polite">
      {asked()}
    </p>
  );
}
