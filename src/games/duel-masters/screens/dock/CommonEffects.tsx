import { type JSX, Show } from 'solid-js';
import { other, type Seat } from '../../../../core/seats';
import * as icons from '../../../../ui/icons';
import type { Placed, Zone } from '../../rules/state';
import { t } from '../../text/controls';
import { type Duel, useDuel } from '../duel';
import { Tile } from './Tile';

export const sendTo = (duel: Duel, { seat, zone, card }: Placed, to: Zone): void =>
  duel.play({ type: 'move', seat, from: zone, cards: [card.id], to });

export const attach = (duel: Duel, { seat, card }: Placed, pay: number): void =>
  duel.aim(t('attach'), (host) => duel.play({ type: 'attach', card: card.id, on: host.card.id, pay }), { among: seat });

/** What most effects do, for the player whose effect it is. */
export function CommonEffects(props: { seat: Seat }): JSX.Element {
  const duel = useDuel();
  const { play, aim, state } = duel;
  const fromDeck = (to: Zone): void => play({ type: 'move', seat: props.seat, from: 'deck', to });
  return (
    <div class="row dm-tray" role="group" aria-label={t('effects')}>
      <Show when={!state().light}>
        <Tile icon={icons.draw} label={t('draw')} onTouch={() => fromDeck('hand')} />
        <Tile icon={icons.gem} label={t('boost')} onTouch={() => fromDeck('mana')} />
        <Tile
          icon={icons.hand}
          label={t('discard')}
          onTouch={() => play({ type: 'move', seat: other(props.seat), from: 'hand', to: 'graveyard' })}
        />
      </Show>
      <Tile icon={icons.shield} label={t('addShield')} onTouch={() => fromDeck('shields')} />
      <Tile
        icon={icons.bin}
        label={t('destroy')}
        onTouch={() => aim(t('destroy'), (it) => sendTo(duel, it, 'graveyard'))}
      />
      <Tile icon={icons.undo} label={t('bounce')} onTouch={() => aim(t('bounce'), (it) => sendTo(duel, it, 'hand'))} />
      <Tile
        icon={icons.turn}
        label={t('tap')}
        onTouch={() => aim(t('tap'), ({ card }) => play({ type: 'tap', cards: [card.id], tapped: true }))}
      />
    </div>
  );
}
