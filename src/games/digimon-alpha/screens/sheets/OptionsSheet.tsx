import { For, type JSX } from 'solid-js';
import type { Seat } from '../../../../core/seats';
import { Sheet } from '../../../../ui/Sheet';
import type { Command } from '../../rules/commands';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { CardSheet } from './CardSheet';

export function OptionsSheet(props: { seat: Seat }): JSX.Element {
  const { state, name, open, close, commit } = useDuel();
  const put: Command = { type: 'put', seat: props.seat, from: 'hand', kind: 'option' };
  return (
    <Sheet title={t('of', { name: name(props.seat), what: t('options') })} onClose={close}>
      <For each={state().players[props.seat].options}>
        {(option, slot) => (
          <div class="row">
            <button
              class="button outline da-figure"
              onClick={() => open(() => <CardSheet id={option.id} />, props.seat)}
            >
              <small>{t(option.spent ? 'spent' : 'ready')}</small> {option.name ?? `${t('option')} ${slot() + 1}`}
            </button>
            <button class="button" onClick={() => commit({ type: 'leave', id: option.id, to: 'dark' })}>
              {t('use')}
            </button>
          </div>
        )}
      </For>
      <button class="button outline" onClick={() => commit(put)}>
        {t('fromHand')}
      </button>
    </Sheet>
  );
}
