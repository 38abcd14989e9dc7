import { For, type JSX } from 'solid-js';

/** A labelled group of options. `chosen` may hold for one or for several; without it each acts at once. */
export function Choice<T>(props: {
  label: string;
  options: readonly T[];
  name: (option: T) => JSX.Element;
  chosen?: (option: T) => boolean;
  onChoose: (option: T) => void;
  /** How the buttons lie; they wrap as chips unless it is given. */
  class?: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class={props.class ?? 'chips'}>
        <For each={props.options}>
          {(option) => (
            <button
              type="button"
              class="button"
              aria-pressed={props.chosen?.(option)}
              onClick={() => props.onChoose(option)}
            >
              {props.name(option)}
            </button>
          )}
        </For>
        {props.children}
      </div>
    </fieldset>
  );
}
