import { Index, type JSX } from 'solid-js';

/** Whose turn it is and which step, in the bar between the players. */
export function StepBar(props: {
  title: string;
  steps: readonly string[];
  current: number;
  onTouch: () => void;
}): JSX.Element {
  return (
    <button class="step-bar" onClick={() => props.onTouch()}>
      <b>{props.title}</b>{' '}
      <span class="steps">
        <Index each={props.steps}>
          {(step, index) => <span aria-current={index === props.current ? 'step' : undefined}>{step()} </span>}
        </Index>
      </span>
    </button>
  );
}
