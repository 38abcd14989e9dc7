import { type Accessor, createMemo, Index, type JSX, Show } from 'solid-js';
import { EditSwitch } from '../../../../table/Switches';
import { RuleLink } from '../../../../ui/RuleLink';
import { stepOf } from '../../rules/steps';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import type { Answer, Question } from './questions';
import './dock.css';

/** The controls of whoever the round is waiting for. They stay in place, hidden, while there is no `question`. */
export function Dock(props: { question?: Question }): JSX.Element {
  const { state, intent, intend } = useDuel();
  const shown = createMemo<Question | undefined>((last) => props.question ?? last);
  const editing = (): boolean => intent().mode === 'edit';
  const button = (answer: Accessor<Answer | undefined>): JSX.Element => (
    <button
      class={`button ${answer()?.look ?? ''} ${typeof answer()?.label === 'number' ? 'da-number' : ''}`}
      data-testid={props.question && answer()?.id}
      aria-label={answer()?.spoken}
      onClick={() => answer()?.give()}
    >
      {answer()?.label} <small>{answer()?.small}</small>
    </button>
  );
  return (
    <>
      <header class="da-question" data-testid="prompt" data-step={state().step}>
        <div>
          <h2>{shown()?.title}</h2>
          <p>{editing() ? t('editHint') : shown()?.hint}</p>
        </div>
        <RuleLink rule={shown()?.rule ?? stepOf(state().step).rule} />
      </header>
      <div class="row da-above" hidden={!shown()?.above?.length}>
        <Index each={shown()?.above}>{button}</Index>
      </div>
      <div class="row da-actions">
        <Show when={shown()?.editable}>
          <EditSwitch on={editing()} onChange={(now) => intend({ mode: now ? 'edit' : undefined })} />
        </Show>
        <Index each={shown()?.beside}>{button}</Index>
        {button(() => shown()?.ordinary)}
      </div>
    </>
  );
}
