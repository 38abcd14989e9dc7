import { For, type JSX, onCleanup, Show } from 'solid-js';
import { Choice } from '../../../../ui/Choice';
import { Sheet } from '../../../../ui/Sheet';
import type { Command } from '../../rules/reader/rules';
import { splitPlaces } from '../../rules/reader/split';
import { type Clause, letter, LINKS, MAX_TEXT } from '../../rules/reader/state';
import { t, useReader } from './table';

const SHOWN = 16;
const opening = (text: string): string => (text.length > SHOWN ? `${text.slice(0, SHOWN).trim()}…` : text);

export function ClauseSheet(props: { at: number; clause: Clause; onClose: () => void }): JSX.Element {
  const { match } = useReader();
  let wording!: HTMLTextAreaElement;
  const change = (change: Partial<Clause>): void => match.play({ type: 'change', at: props.at, change });
  const text = (): string => props.clause.text ?? '';
  // Back closes the sheet while the field has the focus, and then no change event comes.
  let open = true;
  onCleanup(() => (open = false));
  function keep(): void {
    if (open && wording.value !== text()) change({ text: wording.value });
  }
  function close(command?: Command): void {
    keep();
    open = false;
    props.onClose();
    if (command) match.play(command);
  }

  return (
    <Sheet
      title={t('clause', { clause: letter(props.at) })}
      onClose={close}
      footer={
        <For each={props.at ? (['join', 'raise', 'remove'] as const) : (['remove'] as const)}>
          {(type) => (
            <button
              class="button"
              classList={{ danger: type === 'remove' }}
              onClick={() => close({ type, at: props.at })}
            >
              {t(type)}
            </button>
          )}
        </For>
      }
    >
      <Show when={props.at}>
        <Choice
          label={t('link')}
          class="chips dm-compact"
          options={LINKS}
          name={(link) => t(`link.${link}`)}
          chosen={(link) => link === props.clause.link}
          onChoose={(link) => change({ link })}
        />
      </Show>
      <Choice
        label={t('has')}
        options={['may', 'condition'] as const}
        name={(part) => t(part === 'may' ? part : 'if')}
        chosen={(part) => !!props.clause[part]}
        onChoose={(part) => change({ [part]: !props.clause[part] })}
      />
      <label class="field">
        <span>{t('wording')}</span>
        <textarea ref={wording} rows="2" maxLength={MAX_TEXT} value={text()} onChange={keep} />
      </label>
      <Show when={splitPlaces(text()).length}>
        <Choice
          label={t('splitAt')}
          options={splitPlaces(text())}
          name={(place) => opening(text().slice(place).trim())}
          onChoose={(place) => close({ type: 'split', at: props.at, place })}
        />
      </Show>
    </Sheet>
  );
}
