import { type JSX, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { RuleLink } from '../../../../ui/RuleLink';
import { prevailing } from '../../rules/replacement';
import type { Rule } from '../../rules/rule-ids';
import type { Event } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { claimants } from './effect-answers';

/** Whose replacements could apply to an event, and which one does (609.8). */
export function EventQuestion(props: { event: Event }): JSX.Element {
  const { state, name, play } = useDuel();
  const verdict = (): [string, Rule] | undefined => {
    const by = prevailing(state(), props.event);
    if (props.event.replaced) return [t('carryOut'), '101.5'];
    if (!by) return undefined;
    if (by === 'spell') return [t('spellPrevails'), '609.8a'];
    const why = t(props.event.claims.length > 1 ? 'turnPlayerPrevails' : 'ownerPicks', { name: name(by) });
    return [`${why} ${t('whatInstead')}`, '609.8'];
  };
  return (
    <div class="dm-event">
      <Show when={!props.event.replaced}>
        <Choice
          label={t('whoseApply')}
          options={claimants(props.event)}
          name={(by) => (by === 'spell' ? t('claim.spell') : name(by))}
          chosen={(by) => props.event.claims.includes(by)}
          onChoose={(by) => play({ type: 'claim', by })}
        />
      </Show>
      <Show when={verdict()}>
        {(it) => (
          <p class="dm-verdict">
            {it()[0]}
            <RuleLink rule={it()[1]} />
          </p>
        )}
      </Show>
    </div>
  );
}
