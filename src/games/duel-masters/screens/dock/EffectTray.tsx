import { createMemo, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import * as icons from '../../../../ui/icons';
import { locate } from '../../rules/cards';
import { CIVILIZATIONS, type Face, isMulticolour } from '../../rules/face';
import type { Card } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { toggleCivilization } from '../sheets/edits';
import { CommonEffects } from './CommonEffects';
import { Tile } from './Tile';

export function Advice(props: {
  text: string;
  action?: string;
  onAct?: () => void;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <div class="dm-tray dm-advice">
      <p>{props.text}</p>
      {props.children}
      <button class="button outline" hidden={!props.action} onClick={() => props.onAct?.()}>
        {props.action}
      </button>
    </div>
  );
}

function NewMana(props: { card: Card; onDone: () => void }): JSX.Element {
  const { play } = useDuel();
  const describe = (face: Face): void => play({ type: 'describe', card: props.card.id, face });
  return (
    <div class="row dm-tray" role="group" aria-label={t('civilizations')}>
      <For each={CIVILIZATIONS}>
        {(civilization) => (
          <button
            class={`button tile dm-civilization ${civilization}`}
            aria-pressed={props.card.face.civilizations?.includes(civilization) ?? false}
            onClick={() => describe(toggleCivilization(props.card.face, civilization))}
          >
            {t(`civilization.${civilization}`)}
          </button>
        )}
      </For>
      <button
        class="button tile"
        aria-pressed={isMulticolour(props.card.face)}
        onClick={() => describe({ ...props.card.face, multicolour: !isMulticolour(props.card.face) })}
      >
        {t('multicolour')}
      </button>
      <Tile icon={icons.spark} label={t('effects')} onTouch={props.onDone} />
    </div>
  );
}

/** The strip that follows a card or an effect: a target to pick, new mana to describe, or the common effects. */
export function EffectTray(props: { seat: Seat }): JSX.Element {
  const { state, intent, intend } = useDuel();
  const [described, setDescribed] = createSignal<number>();
  const mana = createMemo(() => {
    const { last } = state();
    return last?.did === 'charged' && last.card !== described()
      ? locate(state(), last.card, ['mana'])?.card
      : undefined;
  });
  return (
    <Switch fallback={<CommonEffects seat={props.seat} />}>
      <Match when={intent('aim')}>
        {(aim) => (
          <Advice text={t('touchFor', { what: aim().what })} action={t('cancel')} onAct={() => intend()}>
            <Show when={aim().otherwise}>
              {(answer) => (
                <button class="button" onClick={() => answer().give()}>
                  {answer().label}
                </button>
              )}
            </Show>
          </Advice>
        )}
      </Match>
      <Match when={mana()}>{(card) => <NewMana card={card()} onDone={() => setDescribed(card().id)} />}</Match>
    </Switch>
  );
}
