import { For, type JSX } from 'solid-js';

/** Like a Choice, but each option does something and none stays chosen. */
export function Actions<T>(props: {
  label: string;
  options: readonly T[];
  name(option: T): string;
  onChoose(option: T): void;
}): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="chips">
        <For each={props.options}>
          {(option) => (
            <button class="button" onClick={() => props.onChoose(option)}>
              {props.name(option)}
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}
