import { For, type JSX } from 'solid-js';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { t } from '../../text/controls';
import { inReach, touchDigimon } from '../board/touches';
import { useDuel } from '../duel';

/** Those who may defend. Any other can be touched on the board, and the rules then object. */
export function Defenders(): JSX.Element {
  const duel = useDuel();
  return (
    <For each={inReach(duel, duel.facing())}>
      {(digimon) => (
        <button
          class="button"
          data-testid="defend"
          aria-pressed={duel.intent().picked?.includes(digimon.id) ?? false}
          onClick={() => touchDigimon(duel, duel.facing(), digimon)}
        >
          <Icon of={icons.shield} />
          {digimon.name ?? t('speedN', { n: digimon.speed ?? '?' })}
        </button>
      )}
    </For>
  );
}
