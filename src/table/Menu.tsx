import { createSignal, For, type JSX, Show } from 'solid-js';
import { SEATS } from '../core/seats';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import * as icons from '../ui/icons';
import { LanguageChoice } from '../ui/LanguageChoice';
import { Sheet } from '../ui/Sheet';
import { layout, LAYOUTS, setLayout, useTable } from './context';
import { LogSheet } from './LogSheet';
import { playerName } from './say';
import { t } from './words';

const MAX_NAME = 40;

/** What every game's menu holds, below the game's own items. */
export default function Menu(props: { onClose: () => void; children: JSX.Element }): JSX.Element {
  const { match, say } = useTable();
  const [logOpen, setLogOpen] = createSignal(false);
  return (
    <Sheet title={t('menu')} onClose={props.onClose}>
      <div class="row">
        <a class="button tile" href="#/">
          <Icon of={icons.home} />
          {t('home')}
        </a>
        <a class="button tile" href="#/rules">
          <Icon of={icons.book} />
          {t('rules')}
        </a>
        <button class="button tile" onClick={() => setLogOpen(true)}>
          <Icon of={icons.list} />
          {t('log')}
        </button>
      </div>
      <For each={['undo', 'redo'] as const}>
        {(way) => (
          <Show when={match[`${way}able`]()}>
            {(what) => (
              <button class="button outline" data-repeat onClick={() => match[way]()}>
                <Icon of={way === 'undo' ? icons.undo : icons.redo} />
                {t(`${way}What`, { what: say(what()) })}
              </button>
            )}
          </Show>
        )}
      </For>
      {props.children}
      <Choice label={t('layout')} options={LAYOUTS} name={t} chosen={(it) => it === layout()} onChoose={setLayout} />
      <fieldset class="field">
        <legend>{t('names')}</legend>
        <div class="row">
          <For each={SEATS}>
            {(seat) => (
              <input
                aria-label={playerName({}, seat)}
                placeholder={playerName({}, seat)}
                maxLength={MAX_NAME}
                ref={(input) => (input.value = match.details().names[seat] ?? '')}
                onInput={({ currentTarget }) =>
                  match.setDetails({ names: { ...match.details().names, [seat]: currentTarget.value.trim() } })
                }
              />
            )}
          </For>
        </div>
      </fieldset>
      <LanguageChoice />
      <Show when={logOpen()}>
        <LogSheet onClose={() => setLogOpen(false)} />
      </Show>
    </Sheet>
  );
}
