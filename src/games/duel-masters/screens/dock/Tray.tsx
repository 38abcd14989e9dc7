import { createMemo, type JSX, Match, Show, Switch } from 'solid-js';
import * as icons from '../../../../ui/icons';
import { creatures, locate } from '../../rules/cards';
import { resolving } from '../../rules/frames';
import type { Placed } from '../../rules/state';
import { t } from '../../text/controls';
import { selectedAttacker } from '../board/touches';
import { useDuel } from '../duel';
import { pace, setPace } from '../preferences';
import { MarkerSheet } from '../sheets/MarkerSheet';
import { openCard } from '../sheets/open';
import { attach, sendTo } from './CommonEffects';
import { Advice, EffectTray } from './EffectTray';
import { startEvolving } from './plays';
import { Tile } from './Tile';

function Selected(props: { placed: Placed }): JSX.Element {
  const duel = useDuel();
  const { play, intend, intent, open } = duel;
  const card = (): number => props.placed.card.id;
  function mark(): void {
    const id = card();
    open(() => <MarkerSheet id={id} />);
  }
  const declaring = (): boolean => intent('selected')?.declaring ?? false;
  return (
    <div class="row dm-tray" role="group" aria-label={duel.called(props.placed.card.face)}>
      <Tile
        icon={icons.turn}
        label={t(props.placed.card.tapped ? 'untap' : 'tap')}
        onTouch={() => play({ type: 'tap', cards: [card()] })}
      />
      <Tile icon={icons.bin} label={t('destroy')} onTouch={() => sendTo(duel, props.placed, 'graveyard')} />
      <Tile icon={icons.undo} label={t('bounce')} onTouch={() => sendTo(duel, props.placed, 'hand')} />
      <Show when={props.placed.card.seals}>
        <Tile icon={icons.spark} label={t('unseal')} onTouch={() => play({ type: 'seal', card: card(), by: -1 })} />
      </Show>
      <Show when={props.placed.card.face.kind === 'gear'}>
        <Tile
          icon={icons.swap}
          label={t('cross')}
          onTouch={() => attach(duel, props.placed, props.placed.card.face.cost ?? 0)}
        />
      </Show>
      <Show when={selectedAttacker(duel) && props.placed.card.face.kind !== 'gear'}>
        <Tile icon={icons.up} label={t('evolve')} onTouch={() => startEvolving(duel, card())} />
        {/* A guided attack stops for declarations anyway. */}
        <Show when={pace() === 'quick'}>
          <Tile
            icon={icons.swap}
            label={t('declare')}
            pressed={declaring()}
            onTouch={() => intend({ kind: 'selected', card: card(), declaring: !declaring() })}
          />
        </Show>
      </Show>
      <Tile icon={icons.flag} label={t('mark')} onTouch={mark} />
      <Tile icon={icons.dots} label={t('more')} onTouch={() => openCard(duel, card())} />
    </div>
  );
}

/** One row of whatever is most likely wanted next. It can always be ignored. */
export function Tray(): JSX.Element {
  const { state, intent, intend } = useDuel();
  const selected = createMemo(() => locate(state(), intent('selected')?.card, ['battle']));
  const hint = createMemo(() => {
    const { step, charged, light, active } = state();
    // One that has just come in counts, since it may have a Speed Attacker that nobody has mentioned.
    const untapped = creatures(state(), active).some((card) => !card.tapped);
    if (step === 'attack') return untapped ? 'hintAttack' : 'hintEnd';
    if (step === 'charge' && !charged && !light) return untapped ? 'hintChargeAttack' : 'hintCharge';
    return untapped ? 'hintMain' : 'hintSummon';
  });
  return (
    <Switch fallback={<Advice text={t(hint())} />}>
      <Match when={selected()}>{(placed) => <Selected placed={placed()} />}</Match>
      <Match when={intent('cast') ?? intent('evolve')}>
        {(it) => (
          <Advice
            text={t(it().kind === 'cast' ? 'hintCast' : 'hintEvolve')}
            action={t('cancel')}
            onAct={() => intend()}
          />
        )}
      </Match>
      <Match when={state().last ?? intent('aim')}>
        <EffectTray seat={resolving(state())?.seat ?? state().last?.seat ?? state().active} />
      </Match>
      <Match when={state().step === 'attack' && pace() === 'guided'}>
        <Advice text={t('offerQuick')} action={t('goQuick')} onAct={() => setPace('quick')} />
      </Match>
    </Switch>
  );
}
