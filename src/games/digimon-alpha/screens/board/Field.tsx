import { createMemo, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { CardField } from '../../../../table/CardField';
import { askedAbout } from '../../rules/round';
import type { Digimon } from '../../rules/state';
import { stepOf } from '../../rules/steps';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { inReach, type Meaning, meaning, touchDigimon } from './touches';

function DigimonCard(props: {
  seat: Seat;
  digimon: Digimon;
  faceDown: boolean;
  /** Its place in the acting order, or 0. */
  place: number;
  marked: boolean;
  /** What a touch would do, where the rules allow it and it is more than opening the card. */
  hint: Meaning | false;
}): JSX.Element {
  const duel = useDuel();
  const label = (): string => {
    const { spent, evolving, passed, speed, name } = props.digimon;
    return [
      duel.called(props.digimon.id),
      name && speed !== undefined && t('speedN', { n: speed }),
      t(props.faceDown ? 'faceDown' : spent ? 'spent' : 'ready'),
      evolving > 0 && t('evolving'),
      passed && t('passed'),
      props.place > 0 && t('place', { n: props.place }),
      props.hint === 'attack' && t('target'),
    ]
      .filter(Boolean)
      .join(', ');
  };
  const corner = (): string => {
    const { type, hp, passed, spent } = props.digimon;
    return passed && !spent ? t('passed') : [type, hp].filter((fact) => fact !== undefined).join(' · ');
  };
  const badge = (): string => '↑'.repeat(props.digimon.evolving) || String(props.place || '');
  return (
    <button
      class="da-card"
      classList={{ hinted: Boolean(props.hint), covered: props.faceDown || props.digimon.evolving > 0 }}
      data-testid="digimon"
      data-spent={String(props.digimon.spent)}
      aria-label={label()}
      aria-current={props.marked || undefined}
      onClick={() => touchDigimon(duel, props.seat, props.digimon)}
    >
      <span class="da-face" aria-hidden="true" data-badge={badge() || undefined}>
        <small>{corner()}</small>
        <b>{props.faceDown ? '' : (props.digimon.speed ?? '?')}</b>
        <small>{props.digimon.name ?? (props.faceDown ? '' : t('speed'))}</small>
      </span>
    </button>
  );
}

/** A player's Digimon, from the left. */
export function Field(props: { seat: Seat }): JSX.Element {
  const duel = useDuel();
  const { state, order, actor, intent } = duel;
  const line = createMemo(() => state().players[props.seat].digimon);
  const preparing = createMemo(() => stepOf(state().step).phase === 'prepare');
  const touchMeans = createMemo(() => meaning(duel, props.seat));
  const hinted = createMemo(() => inReach(duel, props.seat).map(({ id }) => id));
  const marked = createMemo(() => [
    (actor() ?? askedAbout(state()))?.id,
    ...(intent().picked ?? []),
    ...(state().attack?.groups[props.seat] ?? []),
  ]);
  return (
    <CardField seat={props.seat} label={t('field')} cards={line()} active={duel.facing() === props.seat}>
      {(digimon, id) => (
        <DigimonCard
          seat={props.seat}
          digimon={digimon()}
          faceDown={digimon().fresh && preparing()}
          place={order().findIndex((place) => place.digimon.id === id) + 1}
          marked={marked().includes(id)}
          hint={hinted().includes(id) && touchMeans()}
        />
      )}
    </CardField>
  );
}
