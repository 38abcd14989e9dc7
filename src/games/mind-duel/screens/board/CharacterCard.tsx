import { createMemo, type JSX, Show } from 'solid-js';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { changeIn, mayAttack, signed, valueOf } from '../../rules/field';
import type { Character, Stat } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { ICONS, statName } from './looks';
import './board.css';

/** Longer values are set smaller. */
const WIDEST = 9999;

/** A character, with the value that it fights with on top. */
export function CharacterCard(props: {
  character: Character;
  /** Set in a battle, where the other side may have made it a mind battle. */
  stat?: Stat;
  chosen?: boolean;
  fighting?: boolean;
  /** A touch would attack it. */
  hinted?: boolean;
  beaten?: boolean;
  onTouch(): void;
}): JSX.Element {
  const { label } = useDuel();
  const stat = createMemo(() => props.stat ?? (props.character.switched ? 'mind' : 'attack'));
  const kind = (of: Stat): 'physical' | 'magic' | 'mind' => (of === 'mind' ? of : props.character.type);
  const value = (of: Stat): number | undefined => valueOf(props.character, of);
  const spent = (): boolean => !props.stat && !mayAttack(props.character);
  const changes = (): string => {
    const by = changeIn(props.character, stat());
    // With the printed value before it, a change does not read as still to be added.
    return [by && `${props.character[stat()] ?? ''}${signed(by)}`, props.character.twice && '×2']
      .filter(Boolean)
      .join(' ');
  };
  const otherValue = (): string => {
    const second = stat() === 'mind' ? 'attack' : 'mind';
    return second === 'mind' && value(second) === undefined
      ? ''
      : `${t(`tag.${kind(second)}`)} ${value(second) ?? '?'}`;
  };
  const spoken = (): string =>
    [
      label(props.character),
      `${statName(props.character, stat())} ${value(stat()) ?? t('unknown')}`,
      props.character.twice && t('twiceTitle'),
      ...props.character.immune.map((to) => `${t('immune')} ${t(`immune.${to}`)}`),
      spent() && t('hasAttacked'),
      props.hinted && t('touchToAttack'),
    ]
      .filter(Boolean)
      .join(', ');
  return (
    <button
      class={`md-card md-${kind(stat())}`}
      classList={{ spent: spent() || props.beaten, hinted: props.hinted, fighting: props.fighting }}
      data-testid={props.stat ? 'fighter' : 'character'}
      data-value={value(stat())}
      aria-label={spoken()}
      aria-pressed={props.chosen}
      onClick={() => props.onTouch()}
    >
      <span class="md-face" aria-hidden="true">
        <span class="md-tag">
          <Icon of={ICONS[kind(stat())]} />
          {t(`tag.${kind(stat())}`)}
          <Show when={props.character.immune.length > 0}>
            <Icon of={icons.shield} />
          </Show>
        </span>
        <b classList={{ long: (value(stat()) ?? 0) > WIDEST }}>{value(stat()) ?? '?'}</b>
        <span class="md-extra" classList={{ changed: Boolean(changes()) }}>
          {changes() || otherValue()}
        </span>
        <span class="md-name">{spent() ? t('attacked') : label(props.character)}</span>
      </span>
    </button>
  );
}
