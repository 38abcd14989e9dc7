import { createComputed, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js';
import { DeckOffer } from '../../../cards/table';
import { useTable } from '../../../table/context';
import { Keypad } from '../../../ui/Keypad';
import { type Facts, readFacts } from '../rules/state';
import { t } from '../text/words';
import { useBoard } from './board';
import { Prompt } from './Prompt';

/** The library may know a card's level, which the table itself does not track. */
type Offer = Facts & { level?: unknown };

export const SPEEDS = [1, 2, 3, 4, 5, 6];

/** The one thing that the table needs of a new or evolved Digimon. A card picked from a deck brings the rest. */
export function Speed(): JSX.Element {
  const { match, name } = useTable();
  const { state, play } = useBoard();
  const [asking, ask] = createSignal<'number' | 'deck'>();
  const [card, setCard] = createSignal<Facts>();
  createComputed(on(state, () => [ask(), setCard()]));

  const evolves = (): boolean => state().step === 'evolve';
  const arrive = (speed?: number): void => play({ type: 'arrive', facts: { ...card(), speed } });
  const deck = createMemo(() => {
    const cards = (match.details().decks?.[state().seat]?.cards ?? []).flatMap((data): Offer[] => {
      const facts = readFacts(data);
      return facts ? [{ ...facts, level: (data as Offer).level }] : [];
    });
    return [...new Map(cards.map((offer) => [offer.name, offer])).values()];
  });
  const likely = ({ level }: Offer): boolean => level === undefined || level === (evolves() ? 'higher' : 'III');
  function pick(facts?: Facts): void {
    ask();
    setCard(facts);
    if (facts?.speed !== undefined) arrive(facts.speed);
  }

  return (
    <Prompt
      title={t(evolves() ? 'evolveAsk' : 'speedAsk', { name: name(state().seat) })}
      hint={card()?.name ?? t(evolves() ? 'evolveHint' : 'speedHint')}
    >
      <div class="row">
        <For each={SPEEDS}>
          {(speed) => (
            <button class="button primary" data-testid={`speed-${speed}`} onClick={() => arrive(speed)}>
              {speed}
            </button>
          )}
        </For>
      </div>
      <div class="row">
        <Show when={evolves()}>
          <button class="button danger" data-testid="not-met" onClick={() => play({ type: 'notMet' })}>
            {t('notMet')}
          </button>
        </Show>
        <Show when={deck().length > 0}>
          <button class="button" data-testid="from-deck" onClick={() => ask('deck')}>
            {t('fromDeck')}
          </button>
        </Show>
        <button class="button" onClick={() => ask('number')}>
          {t('other')}
        </button>
        <button class="button" data-testid="next" onClick={() => arrive()}>
          {t('skip')}
        </button>
      </div>
      <Show when={asking() === 'number'}>
        <Keypad title={t('speed')} common={[0, 7, 8, 9, 10]} onEnter={arrive} onClose={() => ask()} />
      </Show>
      <Show when={asking() === 'deck'}>
        <DeckOffer
          title={t('digimon')}
          cards={deck()}
          label={(it) => it.name}
          likely={likely}
          onPick={pick}
          onClose={() => ask()}
        />
      </Show>
    </Prompt>
  );
}
