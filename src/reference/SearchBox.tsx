import { createEffect, type JSX, Show } from 'solid-js';
import { Icon } from '../ui/Icon';
import { close, search } from '../ui/icons';
import { LONGEST_QUERY } from './search';
import { t } from './words';

export function SearchBox(props: { query: string; onType(query: string): void; onFocus(): void }): JSX.Element {
  let input!: HTMLInputElement;
  // Writing to the field, even its own text, would end an IME's composition.
  createEffect(() => input.value !== props.query && (input.value = props.query));
  return (
    <form
      class="ref-search"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        // Puts the keyboard away, to show the results under it.
        input.blur();
      }}
    >
      <Icon of={search} />
      <input
        ref={input}
        type="search"
        aria-label={t('search')}
        placeholder={t('searchHint')}
        maxLength={LONGEST_QUERY}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onFocus={() => props.onFocus()}
        onInput={() => props.onType(input.value)}
      />
      <Show when={props.query}>
        <button
          type="button"
          class="button square quiet"
          aria-label={t('clear')}
          onClick={() => {
            props.onType('');
            input.focus();
          }}
        >
          <Icon of={close} />
        </button>
      </Show>
    </form>
  );
}
