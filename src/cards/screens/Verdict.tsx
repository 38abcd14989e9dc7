import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { RuleLink } from '../../ui/RuleLink';
import type { Deck } from '../decks/deck';
import { checkRestrictions, readRestrictions } from '../decks/restricted';
import type { CardGame } from '../game';
import type { Find } from '../library';
import { changeShelf, onShelf, type RestrictedList } from '../records';
import { Restricted } from './Restricted';
import { remark, t } from './words';

/** Each broken rule with its link, and what could not be checked. */
export function Verdict(props: { game: CardGame; deck: Deck; format?: string; find: Find }): JSX.Element {
  const { id, cards } = props.game;
  const rule = cards.deck.restrictions;
  const [list, setList] = createSignal<RestrictedList>();
  const [editing, setEditing] = createSignal(false);
  // Without storage there is no list, which the verdict says.
  onShelf(id, 'restricted').then(setList, () => undefined);
  const restrictions = createMemo(() => readRestrictions(list()?.text ?? ''));
  const loaded = (): boolean => (['banned', 'single', 'apart'] as const).some((kind) => restrictions()[kind].length);
  const checked = createMemo(() => cards.deck.check(props.deck.cards, props.format));
  const broken = createMemo(() => [
    ...checked().broken,
    ...(rule ? checkRestrictions(props.deck.cards, restrictions(), rule, props.find) : []),
  ]);
  const whole = (): boolean =>
    !checked().unchecked.length && !props.deck.unread.length && (!rule || (loaded() && !restrictions().unread.length));
  async function save(next: RestrictedList | undefined): Promise<void> {
    await changeShelf(id, 'restricted', () => next);
    setList(next);
  }

  return (
    <section class="box cards-verdict" classList={{ 'cards-broken': broken().length > 0 }}>
      <Show when={props.deck.cards.length}>
        <h2 aria-live="polite">
          <Icon of={broken().length ? icons.alert : icons.check} />
          {broken().length ? t('broken', { n: broken().length }) : t(whole() ? 'legal' : 'partly')}
        </h2>
        <For each={broken()}>
          {(it) => (
            <p class="cards-line">
              <span>{remark(it)}</span>
              <RuleLink game={id} rule={it.rule} />
            </p>
          )}
        </For>
        <For each={[...props.deck.remarks, ...checked().unchecked]}>{(it) => <p class="note">{remark(it)}</p>}</For>
      </Show>
      <Show when={rule}>
        <p class="cards-line">
          <span class="note">
            {loaded() ? t('restrictedOn', { date: list()!.date }) : t('notRestricted')}{' '}
            <Show when={restrictions().unread.length}>{(n) => t('restrictedUnread', { n: n() })}</Show>
          </span>
          <button class="button outline" onClick={() => setEditing(true)}>
            {t('restricted')}
          </button>
        </p>
      </Show>
      <Show when={editing()}>
        <Restricted list={list()} onSave={save} onClose={() => setEditing(false)} />
      </Show>
    </section>
  );
}
