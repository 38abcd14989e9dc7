import { For, type JSX } from 'solid-js';

/** A labelled group of buttons that each do something at once, where a Choice only selects. */
export function Actions<T>(props: {
  label: string;
  options: readonly T[];
  name: (option: T) => JSX.Element;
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
            <button class="button" onClick={() => props.onChoose(option)}>
              {props.name(option)}
            </button>
          )}
        </For>
        {props.children}
      </div>
    </fieldset>
  );
}
