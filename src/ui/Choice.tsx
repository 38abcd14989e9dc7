import { For, type JSX } from 'solid-js';

/** A labelled group of options. `chosen` may hold for one of them or for several. */
export function Choice<T>(props: {
  label: string;
  options: readonly T[];
  name: (option: T) => JSX.Element;
  chosen: (option: T) => boolean;
  onChoose: (option: T) => void;
}): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="chips">
        <For each={props.options}>
          {(option) => (
            <button
              type="button"
              class="button"
              aria-pressed={props.chosen(option)}
              onClick={() => props.onChoose(option)}
            >
              {props.name(option)}
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}
