import { For, type JSX, Show } from 'solid-js';
import { other, type Seat, SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import type { Command } from '../../rules/commands';
import type { Face } from '../../rules/face';
import { resolving } from '../../rules/frames';
import { type Cause, EVENTS } from '../../rules/state';
import { STAND_INS } from '../../rules/tools';
import { t } from '../../text/sheets';
import { useDuel } from '../duel';
import type { Answer } from '../prompt/answers';
import { AddEffect } from '../prompt/Effects';
import { createNaming } from '../prompt/naming';
import { Fold } from './Fold';
import { PlaySheet } from './PlaySheet';

const Group = (props: { label: string; answers: Answer[] }): JSX.Element => (
  <Choice
    class="dm-pairs"
    label={props.label}
    options={props.answers}
    name={({ label }) => label}
    onChoose={(it) => it.give()}
  />
);

/** Notes that something triggered, or does one of the rarer things that an effect can do. */
export function EffectSheet(): JSX.Element {
  const duel = useDuel();
  const { state, name, commit, open, close, aim, play } = duel;
  const naming = createNaming();
  const onTable = state().mode === 'table';
  const owner = resolving(state())?.seat ?? state().active;
  const doing = (text: string, command: Command): Answer => ({ label: text, give: () => commit(command) });
  const each = (make: (seat: Seat) => Answer): Answer[] => SEATS.map(make);
  const noting = (label: string, seat: Seat, cause: Cause, face?: Face): Answer => ({
    label,
    give: () => commit({ type: 'note', seat, cause, face: { ...face, ...naming.take() } }),
  });

  function battle(): void {
    if (!onTable) return commit({ type: 'battle', attacker: STAND_INS.attacker, defender: STAND_INS.blocker });
    aim(`${t('battle')} 1/2`, (first) =>
      aim(`${t('battle')} 2/2`, (second) =>
        play({ type: 'battle', attacker: first.card.id, defender: second.card.id }),
      ),
    );
  }
  // What each player may do comes in pairs, which the grid keeps side by side.
  const deeds = (): Answer[] => [
    { label: t('makeBattle'), give: battle },
    doing(t('skipTurn'), { type: 'skip-turn' }),
    ...(onTable
      ? each((seat) => doing(t('extraTurn', { name: name(seat) }), { type: 'extra-turn', seat }))
      : each((seat) => ({
          label: t('castsSpell', { name: name(seat) }),
          give: () => commit({ type: 'play', seat, face: { kind: 'spell', ...naming.take() }, pay: 0, granted: true }),
        }))),
    ...each((seat) => doing(t('breaksShield', { name: name(seat) }), { type: 'break', seat, count: 1 })),
    ...(onTable ? [{ label: t('playCard'), give: () => open(() => <PlaySheet seat={owner} />) }] : []),
  ];
  const rarer = (seat: Seat): Answer[] => [
    noting(`${t('ability.shield-trigger')} · ${t('kind.creature')}`, seat, 'shield-trigger', { kind: 'creature' }),
    ...(['before-break', 'after-battle'] as const).map((cause) => noting(t(`cause.${cause}`), seat, cause)),
    doing(t('heraldedBreak'), { type: 'break', seat: other(seat), count: 1, before: true }),
    ...(onTable ? [doing(t('winsGame', { name: name(seat) }), { type: 'win', seat, by: 'effect' })] : []),
  ];

  return (
    <Sheet title={t(state().mode === 'order' ? 'anEffectSays' : 'somethingHappened')} onClose={close}>
      <Show when={state().mode !== 'order'} fallback={<naming.Field />}>
        <AddEffect naming={naming} onAdded={close} />
      </Show>
      <div class="stack dm-compact">
        <Group label={t('whatItDoes')} answers={deeds()} />
        <Fold title={t('instead')} open={state().mode === 'order'}>
          <Group
            label={t('whatIsReplaced')}
            answers={EVENTS.map((event) => doing(t(`event.${event}`), { type: 'event', event }))}
          />
        </Fold>
        <Fold title={t('otherKinds')}>
          <For each={SEATS}>{(seat) => <Group label={name(seat)} answers={rarer(seat)} />}</For>
        </Fold>
      </div>
    </Sheet>
  );
}
