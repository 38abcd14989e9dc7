import { createComputed, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js';
import { other } from '../../../../core/seats';
import { Icon } from '../../../../ui/Icon';
import * as icons from '../../../../ui/icons';
import { type OrderItem, OrderList } from '../../../../ui/OrderList';
import { answered, inOrder, linkName } from '../../rules/chain';
import { raising } from '../../rules/commands';
import { find } from '../../rules/field';
import { BARRIER_TURNS, type Link, type Source } from '../../rules/state';
import { t } from '../../text/controls';
import { Boosts } from '../dock/Boosts';
import { PlaySheet } from '../dock/plays';
import { useDuel } from '../duel';
import { ChangeSheet, likely, TargetSheet } from '../sheets/EffectSheets';
import { LifeSheet } from '../sheets/LifeSheet';
import { SummonSheet } from '../sheets/PileSheet';

const EFFECTS = {
  negate: icons.close,
  change: icons.up,
  remove: icons.bin,
  life: icons.spark,
  summon: icons.plus,
  draw: icons.draw,
  twice: icons.sword,
  switch: icons.swap,
  mind: icons.eye,
  barrier: icons.shield,
  win: icons.trophy,
};
type Offer = keyof typeof EFFECTS;

/** What each kind of card usually does. The rest are one touch further. */
const USUAL: Record<Source, readonly Offer[]> = {
  physical: ['change', 'remove', 'twice'],
  magic: ['negate', 'change', 'remove', 'life', 'summon', 'draw', 'twice'],
  mind: ['switch', 'mind', 'barrier'],
  ability: ['negate', 'change', 'remove', 'life', 'summon', 'draw', 'twice'],
};

/** The chain in the order that it resolves, and the effects that its current `link` may have. */
export function ChainPanel(props: { link: Link }): JSX.Element {
  const { state, play, say, label, open, cause } = useDuel();
  const [all, setAll] = createSignal(false);
  createComputed(on(state, () => setAll(false)));
  const resolving = (): boolean => state().resolving !== undefined;
  const offers = (): Offer[] =>
    (all() ? (Object.keys(EFFECTS) as Offer[]) : USUAL[props.link.source]).filter(
      (offer) => offer !== 'negate' || answered(state()),
    );

  const raised = createMemo(() => {
    const scope = likely(state(), props.link.seat, props.link);
    const character = 'id' in scope ? find(state(), scope.id) : undefined;
    return props.link.source === 'physical' && character?.type === 'physical' ? character : undefined;
  });

  function why(index: number): string {
    if (index > 0) return t('whyWaiting');
    if (resolving()) return t('whyResolving');
    if (state().chain.length === 1) return t('whyAlone');
    return t('assumed', { what: t(`reading.lastFirst.${state().readings.lastFirst ? 'on' : 'off'}`) });
  }
  const items = (): OrderItem[] =>
    inOrder(state()).map((link, index) => ({
      id: link.id,
      n: link.id,
      state: index > 0 ? 'waiting' : resolving() ? 'resolving' : 'next',
      label: say(linkName(link)),
      why: why(index),
      rule: 'mind-chain',
    }));

  function take(offer: Offer): void {
    const { link } = props;
    const { seat } = link;
    switch (offer) {
      case 'change':
        return open(() => <ChangeSheet link={link} />);
      case 'remove':
      case 'switch':
      case 'twice':
        return open(() => <TargetSheet link={link} does={offer} />);
      case 'life':
      case 'mind':
        return open(() => <LifeSheet seat={seat} life={offer} linked />);
      case 'summon':
        return open(() => <SummonSheet seat={seat} />);
      case 'barrier':
        return cause({ do: 'barrier', seat, turns: BARRIER_TURNS }, true);
      case 'draw':
        return cause({ do: 'draw', seat }, true);
      case 'win':
        return cause({ do: 'lose', seat: other(seat) }, true);
      case 'negate':
        return cause({ do: 'negate' }, true);
    }
  }
  function answer(): void {
    const { seat } = state().chain.at(-1)!;
    open(() => <PlaySheet seats={[other(seat), seat]} />);
  }

  return (
    <>
      <div class="panel-head md-aside">
        <h2>{t('chain', { n: state().chain.length })}</h2>
      </div>
      <OrderList items={items()} onStart={(id) => play({ type: 'start', id })} />
      <Show when={!resolving()}>
        <p class="note md-aside">{t('severalEffects')}</p>
      </Show>
      <Show when={raised()}>
        {(it) => (
          <div class="field md-offers">
            <span aria-hidden="true">{t('boost', { what: label(it()) })}</span>
            <Boosts character={it()} onBoost={(by) => cause(raising(it().id, by), true)} />
          </div>
        )}
      </Show>
      <div class="md-effects">
        <For each={offers()}>
          {(offer) => (
            <button class="button tile" data-testid={`do-${offer}`} onClick={() => take(offer)}>
              <Icon of={EFFECTS[offer]} />
              {t(`do.${offer}`)}
            </button>
          )}
        </For>
        <Show when={!all()}>
          <button class="button tile outline" onClick={() => setAll(true)}>
            <Icon of={icons.dots} />
            {t('otherEffects')}
          </button>
        </Show>
      </div>
      <div class="row ordinary md-ordinary">
        <button class="button outline" onClick={answer}>
          {t('answer')}
        </button>
        <button
          class={`button ${resolving() ? 'primary' : ''}`}
          data-testid={resolving() ? 'effect-done' : 'next'}
          onClick={() => play({ type: 'resolved' })}
        >
          {t(resolving() ? 'finish' : 'nothingToRecord')}
        </button>
      </div>
    </>
  );
}
