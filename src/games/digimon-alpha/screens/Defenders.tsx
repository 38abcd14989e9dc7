import { For, type JSX } from 'solid-js';
import { other } from '../../../core/seats';
import { Icon } from '../../../ui/Icon';
import { shield } from '../../../ui/icons';
import { group } from '../rules/attack';
import { mayDefend } from '../rules/order';
import type { Digimon } from '../rules/state';
import { t } from '../text/words';
import { useBoard } from './board';

/** Those who may defend. Any other can be touched on the board, and the rules then object. */
export function Defenders(): JSX.Element {
  const { state, picked, touchDigimon } = useBoard();
  const able = (): Digimon[] => {
    const { attack, players } = state();
    return attack ? mayDefend(players[other(attack.seat)], group(state(), attack.seat)) : [];
  };
  return (
    <For each={able()}>
      {(digimon) => (
        <button
          class="button"
          data-testid="defend"
          aria-pressed={picked().includes(digimon.id)}
          onClick={() => touchDigimon(digimon.id)}
        >
          <Icon of={shield} />
          {digimon.name ?? t('speedN', { n: digimon.speed ?? '?' })}
        </button>
      )}
    </For>
  );
}
