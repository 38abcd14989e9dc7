import { createSignal, For, type JSX } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import type { Commands } from '../../rules/commands';
import { type Zone, ZONES } from '../../rules/state';
import { t } from '../../text/sheets';
import { toggled } from './edits';
import './sheets.css';

type How = Pick<Commands['move'], 'tapped' | 'correction' | 'instead'>;

/** Every other zone, one touch each, and the ways in which a card may get there. */
export function Moves(props: { from: Zone; onMove: (to: Zone, how: How) => void }): JSX.Element {
  const [ways, setWays] = createSignal<(keyof How)[]>([]);
  const options = (): (keyof How)[] =>
    props.from === 'battle' ? ['tapped', 'instead', 'correction'] : ['tapped', 'correction'];
  return (
    <>
      <fieldset class="field">
        <legend>{t('moveTo')}</legend>
        <div class="dm-destinations">
          <For each={ZONES.filter((zone) => zone !== props.from)}>
            {(zone) => (
              <button
                class="button"
                onClick={() => props.onMove(zone, Object.fromEntries(ways().map((way) => [way, true])))}
              >
                {t(`zone.${zone}`)}
              </button>
            )}
          </For>
        </div>
      </fieldset>
      <Choice
        label={t('how')}
        options={options()}
        name={t}
        chosen={(way) => ways().includes(way)}
        onChoose={(way) => setWays(toggled(ways(), way))}
      />
    </>
  );
}
