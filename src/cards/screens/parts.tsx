// Small widgets that the card screen and the deck screen share.
import { createEffect, For, type JSX, on, Show } from 'solid-js';
import { Icon } from '../../ui/Icon';
import { alert } from '../../ui/icons';
import type { Line } from '../decks/list';
import { t } from './words';

/** It scrolls into view, since the button that caused it may be a screen away. */
export const Trouble = (props: { text?: string }): JSX.Element => (
  <Show when={props.text}>
    <p
      class="cards-trouble"
      role="alert"
      ref={(line) =>
        createEffect(
          on(
            () => props.text,
            () => line.scrollIntoView({ block: 'nearest' }),
          ),
        )
      }
    >
      <Icon of={alert} />
      {props.text}
    </p>
  </Show>
);

/** The real file input lies over its label, unseen, so that it takes the touch and the focus. */
export const FileButton = (props: {
  id: string;
  label: string;
  primary?: boolean;
  multiple?: boolean;
  onFiles(files: File[]): void;
}): JSX.Element => (
  <label class="button cards-file" classList={{ primary: props.primary }}>
    {props.label}
    <input
      type="file"
      data-testid={props.id}
      multiple={props.multiple}
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        // Emptied, so that the same file can be chosen again.
        currentTarget.value = '';
        if (files.length) props.onFiles(files);
      }}
    />
  </label>
);

export const Lines = (props: { lines: readonly Line[] }): JSX.Element => (
  <ul class="cards-lines">
    <For each={props.lines}>
      {({ number, text }) => (
        <li>
          <span class="note">{t('line', { n: number })}</span> {text.slice(0, 300)}
        </li>
      )}
    </For>
  </ul>
);
