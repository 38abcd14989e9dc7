import { createSignal, type JSX, Show } from 'solid-js';
import { other, type Seat, SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Keypad } from '../../../../ui/Keypad';
import { Stepper } from '../../../../ui/Stepper';
import type { Life } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { AMOUNTS } from './values';

const MODES = ['damage', 'lose', 'gain', 'set'] as const;

/** Changes the life of `seat`. When `linked`, that player's card does it, to either player. */
export function LifeSheet(props: { seat: Seat; life: Life; linked?: boolean }): JSX.Element {
  const { state, play, name, commit, cause, close } = useDuel();
  const { life, linked } = props;
  const modes = MODES.filter((it) => (it !== 'damage' || life === 'life') && (it !== 'set' || !linked));
  const [mode, setMode] = createSignal(modes[0]!);
  const [picked, pick] = createSignal<Seat>();
  const seat = (): Seat => picked() ?? (linked && mode() !== 'gain' ? other(props.seat) : props.seat);

  function enter(n: number): void {
    if (mode() === 'set') commit({ type: 'catchUp', counts: { [seat()]: { [life]: n } } });
    else if (mode() === 'damage') cause({ do: 'damage', seat: seat(), n }, linked);
    else cause({ do: 'life', seat: seat(), life, by: mode() === 'gain' ? n : -n }, linked);
  }
  return (
    <Keypad
      title={`${name(seat())} · ${t(life)} ${state().players[seat()][life]}`}
      common={AMOUNTS[life === 'life' ? 'attack' : life]}
      onEnter={enter}
      onClose={close}
    >
      <Show when={!linked && life === 'life'}>
        <Stepper
          label={t('barrierTurns')}
          value={state().players[seat()].barrier}
          onChange={(barrier) => play({ type: 'catchUp', counts: { [seat()]: { barrier } } })}
        />
      </Show>
      <Choice
        label={t('change')}
        options={modes}
        name={(it) => t(`mode.${it}`)}
        chosen={(it) => it === mode()}
        onChoose={setMode}
      />
      <Show when={linked}>
        <Choice label={t('whose')} options={SEATS} name={name} chosen={(it) => it === seat()} onChoose={pick} />
      </Show>
    </Keypad>
  );
}
