import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { type Seat, SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Keypad } from '../../../../ui/Keypad';
import { Sheet } from '../../../../ui/Sheet';
import { creatures, playedHalf } from '../../rules/cards';
import type { Face } from '../../rules/face';
import { onlyLooseEnds } from '../../rules/loose-ends';
import { untappedMana } from '../../rules/mana';
import type { Zone } from '../../rules/state';
import { t } from '../../text/sheets';
import { withBase, withCard } from '../deck';
import { useDuel } from '../duel';
import { CardChoice } from './CardChoice';
import { CardType, Civilizations } from './FaceEditor';
import { Fold } from './Fold';

const SOURCES = ['hand', 'graveyard', 'mana', 'deck', 'hyperspatial', 'gr', 'shields', 'outside'] as const;
type Source = (typeof SOURCES)[number];
/** The part of a deck list that the cards of a zone come from, where it is not the main deck. */
const DECK_ZONES: Partial<Record<Source, string>> = { hyperspatial: 'hyperspatial', gr: 'gr', outside: 'start' };
/** With Free and the keypad, two full rows. */
const COSTS = Array.from({ length: 10 }, (_, i) => i + 1);

/** Any card, from any zone, at any price, on either player's turn. Touching the price plays it. */
export function PlaySheet(props: { seat: Seat; onto?: number[] }): JSX.Element {
  const duel = useDuel();
  const { state, name, close } = duel;
  const [seat, setSeat] = createSignal(props.seat);
  const [from, setFrom] = createSignal<Source>('hand');
  // Opened half-way through a cast or an evolution, it finishes that at another price.
  const [casting, evolving] = props.seat === state().active ? [duel.intent('cast'), duel.intent('evolve')] : [];
  const onto = props.onto ?? (evolving && [evolving.card]);
  const [face, setFace] = createSignal<Face>(casting ? { ...casting.face, kind: 'spell' } : (evolving?.face ?? {}));
  const [picked, setPicked] = createSignal<number>();
  const [shield, setShield] = createSignal<number>();
  const [starting, setStarting] = createSignal(false);
  const [typing, setTyping] = createSignal(false);
  const side = createMemo(() => state().sides[seat()]);
  const cards = createMemo(() => (from() === 'outside' ? [] : side()[from() as 'hand'].cards));
  const card = createMemo(() => cards().find(({ id }) => id === picked()));

  function playFor(pay: number): void {
    const [player, source, said, known, correction] = [seat(), from(), face(), card(), starting()];
    // Only a plain play from the hand is held to the main step: for anything else, a card is at work.
    const granted = pay === 0 || source !== 'hand' || player !== state().active || !onlyLooseEnds(state());
    const command = {
      type: 'play',
      seat: player,
      pay,
      from: source,
      card: known?.id,
      onto,
      granted,
      correction,
    } as const;
    const castleOn = shield();
    const finish = (chosen?: Face): void => {
      const whole = { ...(pay > 0 && { cost: pay }), ...playedHalf(known?.face ?? {}, said.kind), ...chosen, ...said };
      const needsHost = (whole.kind === 'aura' || whole.kind === 'weapon') && creatures(state(), player).length > 0;
      if (needsHost)
        duel.aim(t('attach'), (host) => duel.play({ ...command, face: whole, on: host.card.id }), { among: player });
      else if (!onto && whole.evolution)
        withBase(duel, player, whole, (bases) => duel.commit({ ...command, face: whole, onto: bases }));
      else duel.commit({ ...command, face: whole, on: whole.kind === 'castle' ? castleOn : undefined });
    };
    const zone = DECK_ZONES[source];
    if (known?.face.name) finish();
    else
      withCard(
        duel,
        player,
        { title: t('whichCard'), zone, halves: true, fits: ({ kind = 'creature' }) => kind === (said.kind ?? kind) },
        finish,
      );
  }

  return (
    <Sheet
      title={t(onto ? 'evolve' : 'playCard')}
      onClose={close}
      footer={
        <fieldset class="field">
          <legend>{t('pay')}</legend>
          <div class="dm-numbers">
            <button class="button primary" onClick={() => playFor(0)}>
              {t('free')}
            </button>
            <For each={COSTS}>
              {(cost) => (
                <button
                  class="button"
                  classList={{ unlikely: !state().light && cost > untappedMana(side()) }}
                  onClick={() => playFor(cost)}
                >
                  {cost}
                </button>
              )}
            </For>
            <button class="button outline" aria-label={t('cost')} onClick={() => setTyping(true)}>
              …
            </button>
          </div>
        </fieldset>
      }
    >
      <div class="stack dm-compact">
        <Show when={!onto}>
          <Choice label={t('player')} options={SEATS} name={name} chosen={(it) => it === seat()} onChoose={setSeat} />
        </Show>
        <Choice
          label={t('from')}
          options={SOURCES}
          name={(it) => t(`zone.${it}`)}
          chosen={(it) => it === from()}
          onChoose={setFrom}
        />
        <Show when={cards().length > 0}>
          <CardChoice
            label={t('whichCard')}
            cards={cards()}
            zone={from() as Zone}
            chosen={[picked() ?? -1]}
            onChoose={(id) => setPicked(id === picked() ? undefined : id)}
          />
        </Show>
        <CardType face={{ ...card()?.face, ...face() }} onChange={({ kind }) => setFace({ ...face(), kind })} />
        <Show when={!onto && creatures(state(), seat()).length > 0}>
          <button
            class="button"
            aria-pressed={face().evolution ?? false}
            onClick={() => setFace({ ...face(), evolution: !face().evolution })}
          >
            {t('evolves')}
          </button>
        </Show>
        <Show when={(face().kind ?? card()?.face.kind) === 'castle'}>
          <CardChoice
            label={t('whichShield')}
            zone="shields"
            cards={side().shields.cards}
            chosen={[shield() ?? side().shields.cards.at(-1)?.id ?? -1]}
            onChoose={setShield}
          />
        </Show>
        <Fold title={t('more')}>
          <Civilizations face={face()} onChange={setFace} />
          <button
            class="button"
            aria-pressed={starting()}
            onClick={() => {
              if (!starting() && from() === 'hand') setFrom('deck');
              setStarting(!starting());
            }}
          >
            {t('startsInPlay')}
          </button>
          <p class="note" hidden={!starting()}>
            {t('startsOutside')}
          </p>
        </Fold>
      </div>
      <Show when={typing()}>
        <Keypad title={t('pay')} onEnter={playFor} onClose={() => setTyping(false)} />
      </Show>
    </Sheet>
  );
}
