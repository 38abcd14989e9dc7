import type { JSX } from 'solid-js';
import { Icon } from '../../../../ui/Icon';

export const Tile = (props: { icon: string; label: string; pressed?: boolean; onTouch: () => void }): JSX.Element => (
  <button class="button tile" aria-pressed={props.pressed} onClick={() => props.onTouch()}>
    <Icon of={props.icon} />
    {props.label}
  </button>
);
