import { For, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { Sheet } from '../../../../ui/Sheet';
import { ATTACK_TYPES, type Face, type Source, SOURCES } from '../../rules/state';
import { t } from '../../text/controls';
import { ICONS } from '../board/looks';
import { useDuel } from '../duel';
import { pickCard } from '../sheets/known';
import './dock.css';

export function SummonButtons(props: { seat: Seat; from: 'hand' | 'deck'; linked?: boolean }): JSX.Element {
  const duel = useDuel();
  return (
    <For each={ATTACK_TYPES}>
      {(attackType) => (
        <button
          class={`button tile md-kind md-${attackType}`}
          data-testid={`summon-${attackType}`}
          onClick={() => {
            const { seat, from, linked } = props;
            const fits = ({ type = attackType }: Face): boolean => type === attackType;
            pickCard(duel, seat, fits, (printed) =>
              duel.cause({ do: 'summon', seat, attackType, from, printed }, linked),
            );
          }}
        >
          <Icon of={icons.plus} />
          {t(`summon.${attackType}`)}
        </button>
      )}
    </For>
  );
}

export function CardButtons(props: { seat: Seat; children?: JSX.Element }): JSX.Element {
  const duel = useDuel();
  function activate(source: Source): void {
    const { seat } = props;
    // Only characters have values.
    const fits = ({ type, attack, mind }: Face): boolean =>
      source !== 'ability' && (type ?? source) === source && (attack ?? mind) === undefined;
    pickCard(duel, seat, fits, (card) => duel.commit({ type: 'activate', seat, source, name: card?.name }));
  }
  return (
    <div class="row">
      <For each={SOURCES}>
        {(source) => (
          <button
            class={`button tile md-kind md-${source}`}
            data-testid={`${props.seat}-play-${source}`}
            onClick={() => activate(source)}
          >
            <Icon of={ICONS[source]} />
            {t(`source.${source}`)}
          </button>
        )}
      </For>
      {props.children}
    </div>
  );
}

export function PlaySheet(props: { seats: readonly Seat[] }): JSX.Element {
  const { name, close } = useDuel();
  return (
    <Sheet title={t('activate')} onClose={close}>
      <For each={props.seats}>
        {(seat) => (
          <fieldset class="field">
            <legend>{name(seat)}</legend>
            <CardButtons seat={seat} />
          </fieldset>
        )}
      </For>
    </Sheet>
  );
}
