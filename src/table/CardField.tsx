import { Key } from '@solid-primitives/keyed';
import { type Accessor, createMemo, type JSX } from 'solid-js';
import type { Seat } from '../core/seats';
import { useTable } from './context';
import './card-field.css';

const ROWS = [1, 2, 3, 4, 5];
/** More cards than this would cover the player's name. */
const ROOM_FOR_NAME = 2;

/** A player's cards in play, each in a square as large as the room allows. */
export function CardField<Card extends { id: number }>(props: {
  seat: Seat;
  label: string;
  cards: readonly Card[];
  active: boolean;
  testId?: string;
  children: (card: Accessor<Card>, id: number) => JSX.Element;
}): JSX.Element {
  const { name } = useTable();
  const size = createMemo(() => props.cards.length);
  // The style sheet picks the number of rows that gives the largest cards.
  const across = createMemo(() =>
    Object.fromEntries(ROWS.map((rows) => [`--across-${rows}`, Math.ceil(size() / rows) || 1])),
  );
  return (
    <div
      class="card-field"
      classList={{ active: props.active }}
      role="group"
      aria-label={props.label}
      data-testid={props.testId}
      data-count={size()}
      data-name={size() > ROOM_FOR_NAME ? '' : name(props.seat)}
    >
      <div class="field-cards" style={across()}>
        <Key each={props.cards} by="id">
          {(card) => props.children(card, card().id)}
        </Key>
      </div>
    </div>
  );
}
