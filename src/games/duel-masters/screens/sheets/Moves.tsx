import { createSignal, type JSX } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import type { How } from '../../rules/commands';
import { type Zone, ZONES } from '../../rules/state';
import { t } from '../../text/sheets';
import { toggled } from './edits';
import './sheets.css';

/** Every other zone, one touch each. The ways of getting there stand first, since that touch is the last. */
export function Moves(props: { from: Zone; onMove: (to: Zone, how: How) => void }): JSX.Element {
  const [ways, setWays] = createSignal<(keyof How)[]>([]);
  const options = (): (keyof How)[] =>
    props.from === 'battle' ? ['tapped', 'instead', 'correction'] : ['tapped', 'correction'];
  return (
    <>
      <Choice
        label={t('how')}
        options={options()}
        name={(way) => t(`how.${way}`)}
        chosen={(way) => ways().includes(way)}
        onChoose={(way) => setWays(toggled(ways(), way))}
      />
      <Choice
        label={t('moveTo')}
        class="dm-destinations"
        options={ZONES.filter((zone) => zone !== props.from)}
        name={(zone) => t(`zone.${zone}`)}
        onChoose={(zone) => props.onMove(zone, Object.fromEntries(ways().map((way) => [way, true])))}
      />
    </>
  );
}
