import type { JSX } from 'solid-js';

/** A zone or a total on the board: its number, its name, and a touch to change it. */
export function Counter(props: {
  id: string;
  label: string;
  /** The player whose it is, for screen readers. */
  owner: string;
  count: number;
  alarming?: boolean;
  onTouch: () => void;
}): JSX.Element {
  return (
    <button
      class="counter"
      classList={{ alarming: props.alarming }}
      data-testid={props.id}
      data-count={props.count}
      aria-label={`${props.owner}: ${props.count} ${props.label}`}
      onClick={() => props.onTouch()}
    >
      <b>{props.count}</b> <span>{props.label}</span>
    </button>
  );
}
