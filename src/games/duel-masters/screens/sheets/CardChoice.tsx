import type { JSX } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import type { Card, Zone } from '../../rules/state';
import { t } from '../../text/sheets';
import { colours, initials, notes, spoken } from '../board/looks';
import { ManaCard } from '../board/ManaCard';
import { useDuel } from '../duel';

/** The cards of a zone, to pick among. */
export function CardChoice(props: {
  label: string;
  cards: Card[];
  zone: Zone;
  chosen: number[];
  onChoose: (id: number) => void;
}): JSX.Element {
  const { called } = useDuel();
  const name = (id: number): JSX.Element => {
    const at = props.cards.findIndex((card) => card.id === id);
    const card = props.cards[at];
    if (!card) return undefined;
    if (props.zone === 'mana') {
      return (
        <>
          <span class="dm-pips dm-pick" aria-hidden="true">
            <ManaCard card={card} />
            {card.face.name}
          </span>
          <span class="spoken">{`${at + 1}: ${spoken(called(card.face, 'card'), card)}`}</span>
        </>
      );
    }
    const inBattle = props.zone === 'battle';
    const said = inBattle || card.face.name || card.face.cost !== undefined;
    const words = [
      said && called(card.face, inBattle ? 'creature' : 'card'),
      initials(card.face),
      card.tapped && t('tapped'),
      ...notes(card),
    ];
    return (
      <>
        <b class={`dm-cost ${colours(card.face)}`}>{at + 1}</b> {words.filter(Boolean).join(' · ')}
      </>
    );
  };
  return (
    <Choice
      label={props.label}
      options={props.cards.map(({ id }) => id)}
      name={name}
      chosen={(id) => props.chosen.includes(id)}
      onChoose={props.onChoose}
    />
  );
}
