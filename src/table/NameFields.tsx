import { createEffect, For, type JSX } from 'solid-js';
import { SEATS } from '../core/seats';
import type { Names } from '../storage/records';
import { playerName } from './say';
import { t } from './words';

const MAX_NAME = 40;

export const NameFields = (props: { names: Names; onChange: (names: Names) => void }): JSX.Element => (
  <fieldset class="field">
    <legend>{t('names')}</legend>
    <div class="row">
      <For each={SEATS}>
        {(seat) => (
          <input
            aria-label={playerName({}, seat)}
            placeholder={playerName({}, seat)}
            maxLength={MAX_NAME}
            ref={(input) =>
              createEffect(() => {
                // Rewriting what is being typed would break Japanese and Chinese input.
                const name = props.names[seat] ?? '';
                if (input.value.trim() !== name) input.value = name;
              })
            }
            onInput={({ currentTarget }) => props.onChange({ ...props.names, [seat]: currentTarget.value.trim() })}
          />
        )}
      </For>
    </div>
  </fieldset>
);
