import { For, type JSX } from 'solid-js';
import type { Character } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

const BOOSTS = [200, 300, 500, 800, 1000];

/** What a physical card most often does, as one touch. */
export function Boosts(props: { character: Character; onBoost(by: number): void }): JSX.Element {
  const { label } = useDuel();
  return (
    <div class="row md-boosts" role="group" aria-label={t('boost', { what: label(props.character) })}>
      <For each={BOOSTS}>
        {(by) => (
          <button class="button" data-testid={`boost-${by}`} onClick={() => props.onBoost(by)}>
            +{by} <small>{t('boostCard')}</small>
          </button>
        )}
      </For>
    </div>
  );
}
