import type { JSX } from 'solid-js';
import './off-turn.css';

/** The waiting player's edge of the table: a line for them, and what they may do out of turn. */
export const OffTurn = (props: { waiting: boolean; line?: string; children: JSX.Element }): JSX.Element => (
  <div class="off-turn" classList={{ waiting: props.waiting }}>
    <p>{props.line}</p>
    <div class="row">{props.children}</div>
  </div>
);
