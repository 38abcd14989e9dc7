import { Key } from '@solid-primitives/keyed';
import { For, Index, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../core/seats';
import { useTable } from '../../../table/context';
import { Counter } from '../../../table/Counter';
import { Icon } from '../../../ui/Icon';
import { up } from '../../../ui/icons';
import { mention, ownerOf } from '../rules/cards';
import { askedAbout, cannotRefill } from '../rules/round';
import { ATTACK_POINTS, type Digimon, OPTION_SLOTS, PILES, type Player, POINTS } from '../rules/state';
import { stepOf } from '../rules/steps';
import { t } from '../text/words';
import { useBoard } from './board';
import { OptionsSheet, PileSheet, PointsSheet } from './Sheets';

/** One segment of the gauge for each undefended attack that a player can take. */
const SEGMENTS = Array.from({ length: POINTS / ATTACK_POINTS }, (_, index) => index * ATTACK_POINTS);

function DigimonCard(props: { digimon: Digimon; seat: Seat }): JSX.Element {
  const { say } = useTable();
  const { state, order, actor, mode, picked, touchDigimon } = useBoard();
  const id = (): number => props.digimon.id;
  const faceDown = (): boolean => props.digimon.fresh && stepOf(state().step).phase === 'prepare';
  const place = (): number => order().findIndex(({ digimon }) => digimon.id === id()) + 1;
  const asked = (): boolean => ['evolve', 'lineup'].includes(state().step) && askedAbout(state())?.id === id();
  const marked = (): boolean =>
    actor()?.id === id() || asked() || picked().includes(id()) || !!state().attack?.groups[props.seat].includes(id());
  const target = (): boolean => !mode() && !!actor() && ownerOf(state(), actor()!.id) !== props.seat;
  const label = (): string =>
    [
      say(mention(state(), id())),
      t(faceDown() ? 'faceDown' : props.digimon.spent ? 'spent' : 'ready'),
      props.digimon.evolving > 0 && t('evolving'),
      props.digimon.passed && t('passed'),
      place() > 0 && t('place', { n: place() }),
    ]
      .filter(Boolean)
      .join(', ');
  return (
    <button
      class="da-digimon"
      classList={{ 'da-spent': props.digimon.spent, 'da-marked': marked(), 'da-target': target() }}
      data-testid="digimon"
      data-spent={String(props.digimon.spent)}
      aria-label={label()}
      aria-current={marked() || undefined}
      onClick={() => touchDigimon(id())}
    >
      <span class="da-card" classList={{ 'da-back': faceDown() || props.digimon.evolving > 0 }}>
        <Show when={!faceDown()}>
          <small>
            {props.digimon.passed && !props.digimon.spent
              ? t('passed')
              : [props.digimon.type, props.digimon.hp].filter((fact) => fact !== undefined).join(' · ')}
          </small>
          <b>{props.digimon.speed ?? '?'}</b>
          <small>{props.digimon.name ?? t('speed')}</small>
        </Show>
      </span>
      <Show when={props.digimon.evolving > 0}>
        <span class="da-badge">
          <Icon of={up} />
          {props.digimon.evolving > 1 ? props.digimon.evolving : ''}
        </span>
      </Show>
      <Show when={place() > 0}>
        <span class="da-badge">{place()}</span>
      </Show>
    </button>
  );
}

export function Side(props: { seat: Seat }): JSX.Element {
  const { name } = useTable();
  const { state, open } = useBoard();
  const player = (): Player => state().players[props.seat];
  const slots = (): undefined[] => Array.from({ length: Math.max(OPTION_SLOTS, player().options.length) });
  const owned = (what: string): string => t('of', { name: name(props.seat), what });
  return (
    <div class={`da-side da-${props.seat}`}>
      <div class="da-field">
        <Key each={player().digimon} by="id" fallback={<p class="note">{t('noDigimon')}</p>}>
          {(digimon) => <DigimonCard digimon={digimon()} seat={props.seat} />}
        </Key>
      </div>
      <div class="da-zones">
        <button
          class="da-points"
          classList={{ 'da-low': player().points <= 2 * ATTACK_POINTS }}
          data-testid={`${props.seat}-points`}
          data-count={player().points}
          aria-label={owned(`${player().points} ${t('points')}`)}
          onClick={() => open(() => <PointsSheet seat={props.seat} />, props.seat)}
        >
          <span class="da-name">{name(props.seat)}</span>
          <b>{player().points}</b>
          <span class="da-gauge">
            <For each={SEGMENTS}>{(floor) => <i classList={{ 'da-lit': player().points > floor }} />}</For>
          </span>
        </button>
        <button
          class="counter da-options"
          data-testid={`${props.seat}-options`}
          data-count={player().options.length}
          aria-label={owned(`${player().options.length} ${t('options')}`)}
          onClick={() => open(() => <OptionsSheet seat={props.seat} />, props.seat)}
        >
          <b>
            <Index each={slots()}>
              {(_, slot) => (
                <i classList={{ 'da-lit': !!player().options[slot], 'da-spent': player().options[slot]?.spent }} />
              )}
            </Index>
          </b>
          <span>{t('options')}</span>
        </button>
        <For each={PILES}>
          {(pile) => (
            <Counter
              id={`${props.seat}-${pile}`}
              label={t(`short.${pile}`)}
              owner={name(props.seat)}
              count={player()[pile]}
              alarming={pile === 'deck' && cannotRefill(player())}
              onTouch={() => open(() => <PileSheet seat={props.seat} pile={pile} />, props.seat)}
            />
          )}
        </For>
      </div>
    </div>
  );
}
