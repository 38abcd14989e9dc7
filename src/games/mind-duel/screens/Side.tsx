import { Key } from '@solid-primitives/keyed';
import { For, type JSX, Show } from 'solid-js';
import type { Seat } from '../../../core/seats';
import { Counter } from '../../../table/Counter';
import { Icon } from '../../../ui/Icon';
import { shield } from '../../../ui/icons';
import { battleKind } from '../rules/battle';
import { ABYSS_LIMIT, type Character, LIVES, MAIN_LIFE, MIND_LIFE, type Player } from '../rules/state';
import { t } from '../text/screens';
import { CharacterCard } from './CharacterCard';
import { useDuel } from './duel';
import { LifeSheet } from './LifeSheet';
import { PileSheet } from './PileSheet';
import { CardSheet } from './play';

const FULL = { life: MAIN_LIFE, mind: MIND_LIFE };
const LOW = 0.2;
const CROWD = 4;

export function Side(props: {
  seat: Seat;
  /** The character that is about to attack. */
  chosen?: Character;
  /** Whether touching this character attacks it, with none chosen. */
  inReach(character: Character): boolean;
  onCharacter(character: Character): void;
  onDirect(): void;
}): JSX.Element {
  const { state, name, open } = useDuel();
  const player = (): Player => state().players[props.seat];
  const waiting = (): boolean => state().active !== props.seat;
  const aimedAt = (): boolean => Boolean(props.chosen) && waiting();
  const fill = (part: number): JSX.CSSProperties => ({ '--fill': `${Math.min(1, part) * 100}%` });

  function mark(character: Character): 'chosen' | 'target' | undefined {
    const { battle } = state();
    if (character.id === (battle?.attacker ?? props.chosen?.id)) return 'chosen';
    return character.id === battle?.target ||
      props.inReach(character) ||
      (aimedAt() && battleKind(props.chosen!, character))
      ? 'target'
      : undefined;
  }
  const pile = (which: 'hand' | 'deck' | 'abyss', alarming?: (count: number) => boolean): JSX.Element => (
    <Counter
      id={`${props.seat}-${which}`}
      label={which === 'abyss' ? t('abyssOf', { n: ABYSS_LIMIT }) : t(which)}
      owner={name(props.seat)}
      count={player()[which]}
      alarming={alarming?.(player()[which])}
      onTouch={() => open(() => <PileSheet seat={props.seat} pile={which} />, props.seat)}
    />
  );

  return (
    <div class="md-side">
      <div class="md-field" classList={{ 'md-crowd': player().field.length > CROWD }}>
        <span class="md-seat" aria-hidden="true">
          {name(props.seat)}
        </span>
        <Key each={player().field} by="id" fallback={<p class="note">{t('noCharacters')}</p>}>
          {(character) => (
            <CharacterCard
              character={character()}
              mark={mark(character())}
              onTouch={() => props.onCharacter(character())}
            />
          )}
        </Key>
      </div>
      <div class="md-vitals">
        <For each={LIVES}>
          {(life) => (
            <div class={`md-gauge md-${life}`} style={fill(player()[life] / FULL[life])}>
              <Counter
                id={`${props.seat}-${life}`}
                label={t(`short.${life}`)}
                owner={name(props.seat)}
                count={player()[life]}
                alarming={player()[life] <= FULL[life] * LOW}
                onTouch={() =>
                  aimedAt() ? props.onDirect() : open(() => <LifeSheet seat={props.seat} life={life} />, props.seat)
                }
              />
              <Show when={life === 'life' && player().barrier}>
                {(n) => (
                  <span class="md-badge" role="img" aria-label={t('barrierLeft', { n: n() })}>
                    <Icon of={shield} />
                    {n()}
                  </span>
                )}
              </Show>
            </div>
          )}
        </For>
        {pile('hand')}
        {pile('deck', (count) => count === 0)}
        <div class="md-gauge md-abyss" style={fill(player().abyss / ABYSS_LIMIT)}>
          {pile('abyss', (count) => count >= ABYSS_LIMIT * (1 - LOW))}
          <Show when={player().erased}>{(n) => <span class="md-badge">{t('erasedCount', { n: n() })}</span>}</Show>
        </div>
      </div>
      <Show when={waiting()}>
        <div class="md-waiting row">
          <b>{name(props.seat)}</b>
          <button class="button outline" onClick={() => open(() => <CardSheet seats={[props.seat]} />, props.seat)}>
            {t('playCard')}
          </button>
        </div>
      </Show>
    </div>
  );
}
