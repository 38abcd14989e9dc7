import { type JSX, Show } from 'solid-js';
import { Icon } from '../../../ui/Icon';
import { shield } from '../../../ui/icons';
import { changeIn, mayAttack, signed, valueOf } from '../rules/field';
import type { Character, Stat } from '../rules/state';
import { t } from '../text/screens';
import { useDuel } from './duel';
import { ICONS } from './icons';

export const statName = (character: Character, stat: Stat): string =>
  t(`stat.${stat === 'mind' ? stat : character.type}`);

/** A character, with the value that it fights with on top. */
export function CharacterCard(props: {
  character: Character;
  /** Set in a battle, where the other side may have made it a mind battle. */
  stat?: Stat;
  mark?: 'chosen' | 'target' | 'beaten';
  onTouch(): void;
}): JSX.Element {
  const { label } = useDuel();
  const stat = (): Stat => props.stat ?? (props.character.switched ? 'mind' : 'attack');
  const kind = (of: Stat): 'physical' | 'magic' | 'mind' => (of === 'mind' ? of : props.character.type);
  const second = (): Stat => (stat() === 'mind' ? 'attack' : 'mind');
  const value = (of: Stat): number | undefined => valueOf(props.character, of);
  const spent = (): boolean => !props.stat && !mayAttack(props.character);
  return (
    <button
      class={`md-card md-${kind(stat())} md-${props.mark ?? 'plain'}`}
      classList={{ 'md-spent': spent() }}
      data-testid={props.stat ? 'fighter' : 'character'}
      data-value={value(stat())}
      aria-pressed={props.stat ? undefined : props.mark === 'chosen'}
      onClick={() => props.onTouch()}
    >
      <span class="md-tag">
        <Icon of={ICONS[kind(stat())]} />
        {t(`tag.${kind(stat())}`)}
        <Show when={props.character.immune.length > 0}>
          <Icon of={shield} />
        </Show>
      </span>{' '}
      <b>{value(stat()) ?? '?'}</b>{' '}
      <span class="md-extra">
        <Show when={changeIn(props.character, stat())}>{(by) => <i>{signed(by())} </i>}</Show>
        <Show when={props.character.twice}>
          <i>×2 </i>
        </Show>
        <Show when={stat() === 'mind' || value('mind') !== undefined}>
          {t(`tag.${kind(second())}`)} {value(second())}
        </Show>
      </span>{' '}
      <span class="md-name">{spent() ? t('attacked') : label(props.character)}</span>
    </button>
  );
}
