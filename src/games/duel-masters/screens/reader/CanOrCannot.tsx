import { createMemo, type JSX, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { Icon } from '../../../../ui/Icon';
import { check, close } from '../../../../ui/icons';
import { RuleLink } from '../../../../ui/RuleLink';
import { decide } from '../../rules/reader/can';
import { CLAIMS } from '../../rules/reader/state';
import { t, useReader } from './table';

export function CanOrCannot(): JSX.Element {
  const { match, say } = useReader();
  const decision = createMemo(() => decide(match.state().claims));
  return (
    <>
      <Show when={match.state().about}>
        <h2>{match.state().about}</h2>
      </Show>
      <div class="reader-column">
        <Choice
          label={t('claims')}
          options={CLAIMS}
          name={(claim) => t(`claim.${claim}`)}
          chosen={(claim) => match.state().claims.includes(claim)}
          onChoose={(claim) => match.play({ type: 'claim', claim })}
        />
      </div>
      <div
        class="box reader-verdict reader-decision"
        role="status"
        data-testid="reader-can"
        data-tone={decision().can ? 'yes' : 'no'}
      >
        <Icon of={decision().can ? check : close} />
        <p>
          <strong>{t(decision().can ? 'can' : 'cannot')}</strong>
          {say(decision().why)}
        </p>
        <RuleLink rule={decision().rule} />
      </div>
    </>
  );
}
