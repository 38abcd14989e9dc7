import { createSignal, For, type JSX, Show } from 'solid-js';
import { saveState } from '../storage/saving';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import * as icons from '../ui/icons';
import { LanguageChoice } from '../ui/LanguageChoice';
import { Sheet } from '../ui/Sheet';
import { layout, LAYOUTS, setLayout, useTable } from './context';
import { LogSheet } from './LogSheet';
import { NameFields } from './NameFields';
import { SeriesScore } from './SeriesScore';
import { t } from './words';

const ROUND_MINUTES = [0, 20, 30, 40, 50];

/** What every game's menu holds, below the game's own items. */
export default function Menu(props: { onClose: () => void; children: JSX.Element }): JSX.Element {
  const { match, say } = useTable();
  const [logOpen, setLogOpen] = createSignal(false);
  function setClock(minutes: number): void {
    const { clock } = match.details();
    // Touching the length that is running must not throw away the time played.
    if (clock?.minutes === minutes && clock.endsAt > Date.now()) return;
    match.setDetails({ clock: minutes ? { minutes, endsAt: Date.now() + minutes * 60_000 } : undefined });
  }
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
      <Show when={match.details().score}>
        <SeriesScore />
      </Show>
      {props.children}
      <Choice label={t('layout')} options={LAYOUTS} name={t} chosen={(it) => it === layout()} onChoose={setLayout} />
      <NameFields names={match.details().names} onChange={(names) => match.setDetails({ names })} />
      <Choice
        label={t('clock')}
        options={ROUND_MINUTES}
        name={(minutes) => minutes || t('off')}
        chosen={(minutes) => minutes === (match.details().clock?.minutes ?? 0)}
        onChoose={setClock}
      />
      <LanguageChoice />
      <p class="note">{t(saveState() === 'saved' ? 'saved' : 'unsaved')}</p>
      <Show when={logOpen()}>
        <LogSheet onClose={() => setLogOpen(false)} />
      </Show>
    </Sheet>
  );
}
