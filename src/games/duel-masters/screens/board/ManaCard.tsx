import type { JSX } from 'solid-js';
import type { Card } from '../../rules/state';
import { colours, initials } from './looks';

export const ManaCard = (props: { card: Card }): JSX.Element => (
  <i class={`${colours(props.card.face)} ${props.card.tapped ? 'tapped' : ''}`}>{initials(props.card.face)}</i>
);
