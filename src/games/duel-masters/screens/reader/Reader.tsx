import { createEffect, createSignal, For, type JSX, on, Show } from 'solid-js';
import { message } from '../../../../core/text';
import { ToolFrame } from '../../../../table/ToolFrame';
import { language } from '../../../../ui/language';
import { redirect, route } from '../../../../ui/route';
import { rules } from '../../rules/reader/rules';
import { start, VIEWS } from '../../rules/reader/state';
import { words } from '../../text/reader';
import { readerScenarios, scenarioState } from '../../text/reader-scenarios';
import { CanOrCannot } from './CanOrCannot';
import { Effect } from './Effect';
import { t, textProblem, useReader } from './table';
import './reader.css';

function Views(): JSX.Element {
  const { match } = useReader();
  const [problem, setProblem] = createSignal<string>();
  createEffect(on(match.state, () => setProblem(undefined)));

  createEffect(
    on(route, ({ path, query }) => {
      const [text, id] = [query.get('text'), query.get('try')];
      if (path !== 'reader' || (text ?? id) === null) return;
      if (text !== null) {
        setProblem(textProblem(text));
        match.play({ type: 'paste', text });
      } else if (Object.hasOwn(readerScenarios, id!)) {
        match.replace(scenarioState(readerScenarios[id!]!, language()), message('log.try'));
      } else setProblem(t('no-ruling'));
      // Left in the address, it would wipe the players' answers at the next reload.
      redirect('reader');
    }),
  );

  return (
    <>
      <div class="row">
        <For each={VIEWS}>
          {(view) => (
            <button
              class="button"
              aria-pressed={match.state().view === view}
              onClick={() => match.state().view !== view && match.play({ type: 'view', view })}
            >
              {t(`view.${view}`)}
            </button>
          )}
        </For>
      </div>
      <Show when={problem()}>
        <p class="reader-problem" role="alert">
          {problem()}
        </p>
      </Show>
      <Show when={match.state().view === 'clauses'} fallback={<CanOrCannot />}>
        <Effect />
      </Show>
    </>
  );
}

export default function Reader(): JSX.Element {
  return (
    <ToolFrame game="duel-masters" tool="reader" title={t('title')} rules={rules} words={words} start={start}>
      {() => <Views />}
    </ToolFrame>
  );
}
