import type { JSX } from 'solid-js';

export const Icon = (props: { of: string }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={props.of} />
  </svg>
);
