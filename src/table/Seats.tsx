import { For, type JSX } from 'solid-js';
import { type Seat, SEATS } from '../core/seats';
import { Icon } from '../ui/Icon';
import { dice, flag } from '../ui/icons';
import { wording } from '../ui/language';
import { useTable } from './context';

const t = wording({
  whoStarts: ['Who starts', '先攻', '先攻'],
  random: ['Random', 'ランダム', '隨機'],
  concedes: ['{name} concedes', '{name}が投了', '{name}投降'],
});

/** A menu item: either player, or a coin toss. */
export function WhoStarts(props: { first: Seat; onChoose(seat: Seat): void }): JSX.Element {
  const { name } = useTable();
  return (
    <fieldset class="field">
      <legend>{t('whoStarts')}</legend>
      <div class="chips">
        <For each={SEATS}>
          {(seat) => (
            <button class="button" aria-pressed={seat === props.first} onClick={() => props.onChoose(seat)}>
              {name(seat)}
            </button>
          )}
        </For>
        <button class="button outline" onClick={() => props.onChoose(Math.random() < 0.5 ? 'p1' : 'p2')}>
          <Icon of={dice} />
          {t('random')}
        </button>
      </div>
    </fieldset>
  );
}

/** A menu item. It asks for no confirmation, because undo takes it back. */
export function Concede(props: { onConcede(seat: Seat): void }): JSX.Element {
  const { name } = useTable();
  return (
    <div class="grid">
      <For each={SEATS}>
        {(seat) => (
          <button class="button outline danger" onClick={() => props.onConcede(seat)}>
            <Icon of={flag} />
            {t('concedes', { name: name(seat) })}
          </button>
        )}
      </For>
    </div>
  );
}
