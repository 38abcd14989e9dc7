import type { JSX } from 'solid-js';
import { useTable } from '../../../table/context';
import { EditSwitch } from '../../../table/Switches';
import { RuleLink } from '../../../ui/RuleLink';
import type { Rule } from '../rules/rule-ids';
import { stepOf } from '../rules/steps';
import { t } from '../text/words';
import { useBoard } from './board';

/** A question in the dock, under the last thing that happened. Its children are rows of answers. */
export function Prompt(props: { title: string; hint: string; rule?: Rule; children: JSX.Element }): JSX.Element {
  const { match, say } = useTable();
  const { state, mode } = useBoard();
  return (
    <section class="da-prompt" data-testid="prompt" data-step={state().step}>
      <p class="da-last" aria-hidden="true">
        {match.undoable() && say(match.undoable()!)}
      </p>
      <header>
        <div>
          <h2>{props.title}</h2>
          <p>{mode() === 'edit' ? t('editHint') : props.hint}</p>
        </div>
        <RuleLink rule={props.rule ?? stepOf(state().step).rule} />
      </header>
      {props.children}
    </section>
  );
}

/** The prompt's ordinary answer. */
export function Next(props: { plain?: boolean; children: JSX.Element }): JSX.Element {
  const { match } = useTable();
  return (
    <button
      class="button"
      classList={{ primary: !props.plain }}
      data-testid="next"
      onClick={() => match.play({ type: 'next' })}
    >
      {props.children}
    </button>
  );
}

/** For the steps in which touching a Digimon does something else than open it. */
export function EditToggle(): JSX.Element {
  const { mode, setMode } = useBoard();
  return <EditSwitch on={mode() === 'edit'} onChange={(on) => setMode(on ? 'edit' : undefined)} />;
}
