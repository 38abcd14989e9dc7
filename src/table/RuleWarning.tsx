import { type JSX, Show } from 'solid-js';
import { RuleLink } from '../ui/RuleLink';
import { useTable } from './context';
import { t } from './words';
import './warning.css';

/** Stands in for an action that is against a rule. It is not modal: any other action replaces it. */
export function RuleWarning(): JSX.Element {
  const { match, say } = useTable();
  return (
    <Show when={match.warning()}>
      {(warning) => (
        <section class="rule-warning" role="alert" data-testid="rule-warning">
          <p>{say(warning().why)}</p>
          <RuleLink rule={warning().rule} />
          <div class="row">
            <button class="button" data-testid="allow" onClick={() => match.allow()}>
              {t('allow')}
            </button>
            <button
              ref={(button) => queueMicrotask(() => button.focus({ preventScroll: true }))}
              class="button primary"
              data-testid="dismiss"
              onClick={() => match.dismiss()}
            >
              {t('dismiss')}
            </button>
          </div>
        </section>
      )}
    </Show>
  );
}
