// The sheets of the evolve phase, for the answers that are not one touch.
import { createSignal, type JSX } from 'solid-js';
import { DeckOffer } from '../../../../cards/table';
import { SEATS } from '../../../../core/seats';
import { Choice } from '../../../../ui/Choice';
import { Keypad } from '../../../../ui/Keypad';
import { asksEvolution, owesCost } from '../../rules/round';
import { type Facts, readFacts } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';

export const SPEEDS = [1, 2, 3, 4, 5, 6];

export function CostSheet(): JSX.Element {
  const { state, name, facing, close, commit } = useDuel();
  const owing = SEATS.filter((seat) => owesCost(state().players[seat]));
  const [seat, setSeat] = createSignal(owing.includes(facing()) ? facing() : owing[0]!);
  return (
    <Keypad
      title={t('costTotal', { name: name(seat()) })}
      common={[11, 12, 13, 14, 15, 16, 17, 18]}
      onEnter={(total) => commit({ type: 'cost', seat: seat(), total })}
      onClose={close}
    >
      <Choice label={t('whose')} options={owing} name={name} chosen={(it) => it === seat()} onChoose={setSeat} />
    </Keypad>
  );
}

/** `card` is the deck's card that was picked, where its speed is not known. */
export function SpeedPad(props: { card?: Facts }): JSX.Element {
  const { close, commit } = useDuel();
  const arrive = (speed?: number): void => commit({ type: 'arrive', facts: { ...props.card, speed } });
  return (
    <Keypad title={t('speed')} common={[...SPEEDS, 7, 8, 9, 10]} onEnter={arrive} onClose={close}>
      <button class="button outline" onClick={() => arrive()}>
        {t('skip')}
      </button>
    </Keypad>
  );
}

/** The library may know a card's level, which the table itself does not track. */
type Offer = Facts & { level?: unknown };

export function DeckSheet(): JSX.Element {
  const { match, state, facing, open, close, commit } = useDuel();
  const offers = (match.details().decks?.[facing()]?.cards ?? []).flatMap((data): Offer[] => {
    const facts = readFacts(data);
    return facts ? [{ ...facts, level: (data as Offer).level }] : [];
  });
  const wanted = asksEvolution(state()) ? 'higher' : 'III';
  function pick(facts?: Facts): void {
    if (!facts) close();
    else if (facts.speed === undefined) open(() => <SpeedPad card={facts} />);
    else commit({ type: 'arrive', facts });
  }
  return (
    <DeckOffer<Offer>
      title={t('digimon')}
      cards={[...new Map(offers.map((offer) => [offer.name, offer])).values()]}
      label={({ name }) => name}
      likely={({ level = wanted }) => level === wanted}
      onPick={pick}
      onClose={close}
    />
  );
}
