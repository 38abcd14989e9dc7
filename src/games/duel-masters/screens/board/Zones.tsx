import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Counter } from '../../../../table/Counter';
import { count, isCreature } from '../../rules/cards';
import { theAttack } from '../../rules/frames';
import { untappedMana } from '../../rules/mana';
import type { Card, Zone } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { openZone } from '../sheets/open';
import { OTHER_ZONES } from '../sheets/ZoneSheet';
import { ManaCard } from './ManaCard';
import { selectedAttacker, touchShields } from './touches';

const LOW_DECK = 3;

const shieldMark = ({ castles, under, turned }: Card): string =>
  castles?.length ? '♜' : under ? String(under.length + 1) : turned ? '◉' : '';

/** Shields, hand, deck, graveyard and mana. */
export function Zones(props: { seat: Seat }): JSX.Element {
  const duel = useDuel();
  const { state } = duel;
  const side = createMemo(() => state().sides[props.seat]);
  const shields = createMemo(() => side().shields.cards);
  const mana = createMemo(() => side().mana.cards);
  const untapped = createMemo(() => untappedMana(side()));
  const light = createMemo(() => state().light);
  const name = (): string => duel.name(props.seat);
  const show = (zone: Zone): void => openZone(duel, props.seat, zone);

  const theirs = createMemo(() => props.seat !== state().active);
  const attackable = createMemo(() => {
    const attacker = theirs() && selectedAttacker(duel);
    return attacker ? isCreature(attacker.card.face) : false;
  });
  const attacked = createMemo(
    () => theirs() && theAttack(state()) !== undefined && theAttack(state())?.target === undefined,
  );
  const elsewhere = createMemo(() => OTHER_ZONES.reduce((sum, zone) => sum + count(side(), zone), 0));

  return (
    <div class="dm-zones">
      <button
        class="dm-row dm-shields target"
        classList={{ hinted: attackable(), fighting: attacked() }}
        data-testid={`${props.seat}-shields`}
        data-count={shields().length}
        data-attack={t('attackHere')}
        aria-label={`${attackable() ? `${t('attackHere')}: ` : ''}${t('shieldCount', { name: name(), n: shields().length })}`}
        onClick={() => touchShields(duel, props.seat)}
      >
        <span class="dm-pips" aria-hidden="true" data-empty={t('zone.shields')}>
          <Index each={shields()}>{(shield) => <i>{shieldMark(shield())}</i>}</Index>
        </span>
        <b>{shields().length}</b>
      </button>
      <For each={light() ? (['graveyard'] as const) : (['hand', 'deck', 'graveyard'] as const)}>
        {(zone) => {
          const cards = createMemo(() => count(side(), zone));
          return (
            <Counter
              id={`${props.seat}-${zone}`}
              label={t(zone === 'graveyard' ? 'grave' : `zone.${zone}`)}
              owner={name()}
              count={cards()}
              alarming={zone === 'deck' && cards() <= LOW_DECK}
              onTouch={() => show(zone)}
            />
          );
        }}
      </For>
      <Show when={elsewhere() > 0}>
        <Counter
          id={`${props.seat}-other`}
          label={t('otherZones')}
          owner={name()}
          count={elsewhere()}
          onTouch={() => show(OTHER_ZONES.find((zone) => count(side(), zone) > 0)!)}
        />
      </Show>
      <Show when={!light()}>
        <button
          class="dm-row dm-mana"
          data-testid={`${props.seat}-mana`}
          data-count={mana().length}
          data-untapped={untapped()}
          aria-label={t('manaCount', { name: name(), n: mana().length, untapped: untapped() })}
          onClick={() => show('mana')}
        >
          <span class="dm-pips" aria-hidden="true">
            <Index each={mana()}>{(card) => <ManaCard card={card()} />}</Index>
          </span>
          <span class="dm-total" aria-hidden="true" data-label={t('zone.mana')}>
            <b>{untapped()}</b>/{mana().length}
          </span>
        </button>
      </Show>
    </div>
  );
}
