import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { message } from '../../../../core/text';
import { inLanguage } from '../../../../ui/language';
import { RuleLink } from '../../../../ui/RuleLink';
import { rules } from '../../rules';
import type { State } from '../../rules/state';
import { t } from '../../text/tools';
import { playMove, type Scenario, scenarios, stage } from '../../text/scenarios';
import { useDuel } from '../duel';

const STRAYED = -1;

function Script(props: { id: string; scenario: Scenario }): JSX.Element {
  const { match, state } = useDuel();
  const { moves } = props.scenario;
  const states = [stage(props.scenario)];
  for (const move of moves) states.push(playMove(move, states.at(-1)!).state);
  // Reading puts a state's keys in one order, whether it was just made or came back from storage.
  const print = (it: State): string => JSON.stringify(rules.read(it));
  const prints = states.map(print);
  const now = createMemo(() => print(state()));
  const isAt = (index: number): boolean => prints[index] === now();

  // How many moves have been played follows from the state, so undo, reload and the players' own touches all count.
  const [played, setPlayed] = createSignal(0);
  const goTo = (index: number): void => {
    setPlayed(index);
    match.replace(
      states[index]!,
      index === 0 ? message('log.ruling') : playMove(moves[index - 1]!, states[index - 1]!).happened[0]!,
    );
  };
  if (!states.some((_, index) => isAt(index))) goTo(0);
  createEffect(on(state, () => isAt(played()) || setPlayed(states.findIndex((_, index) => isAt(index)))));

  const more = (): boolean => played() !== STRAYED && played() < moves.length;
  return (
    <section class="box dm-ruling" aria-label={t('ruling')}>
      <p aria-live="polite">
        {played() > 0 ? inLanguage(moves[played() - 1]!.say) : t(played() === 0 ? 'rulingReady' : 'rulingLeft')}
      </p>
      <div class="row">
        <button class="button primary" data-testid="ruling-next" onClick={() => goTo(more() ? played() + 1 : 0)}>
          {more() ? t('nextMove', { n: played() + 1, of: moves.length }) : t('rulingAgain')}
        </button>
        <RuleLink rule={props.id} />
      </div>
    </section>
  );
}

/** A ruling from the reference, played move by move in the tool that it is about. */
export default function Ruling(props: { id: string }): JSX.Element {
  const { state } = useDuel();
  const scenario = (): Scenario | undefined =>
    Object.hasOwn(scenarios, props.id) && scenarios[props.id]!.tool === state().mode ? scenarios[props.id] : undefined;
  return (
    <Show
      when={scenario()}
      keyed
      fallback={
        <p class="box" role="alert">
          {t('noSuchRuling')}
        </p>
      }
    >
      {(it) => <Script id={props.id} scenario={it} />}
    </Show>
  );
}
