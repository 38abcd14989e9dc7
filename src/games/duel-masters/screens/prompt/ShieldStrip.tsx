import { createMemo, Index, type JSX, Show } from 'solid-js';
import { Icon } from '../../../../ui/Icon';
import { list } from '../../../../ui/icons';
import { topIs } from '../../rules/frames';
import type { Break } from '../../rules/state';
import { t } from '../../text/controls';
import { useDuel } from '../duel';
import { answersAt } from './answers';
import { Pace, Steps } from './Steps';

const ROOM = 4;

/** "Shield trigger?" at quick pace. It leaves the board in reach, and the turn player's next action answers no. */
export function ShieldStrip(): JSX.Element {
  const duel = useDuel();
  const frame = createMemo<Break>((last) => topIs(duel.state(), 'break') ?? last!);
  const answers = createMemo(() => answersAt(duel, frame()));
  return (
    <div class="dm-strip">
      <Steps
        folded
        head={
          <div class="row">
            <button
              class="button square quiet"
              aria-label={t('allSteps')}
              onClick={() => duel.intend({ kind: 'all-steps' })}
            >
              <Icon of={list} />
            </button>
            <Show when={frame().inAttack}>
              <Pace />
            </Show>
          </div>
        }
      />
      <div class="row dm-strip-answers">
        <Index each={answers().others.slice(0, ROOM)}>
          {(answer) => (
            <button class="button" onClick={() => answer().give()}>
              {answer().label}
            </button>
          )}
        </Index>
        <button class="button primary" data-testid="next" onClick={() => answers().ordinary.give()}>
          {answers().ordinary.label}
        </button>
      </div>
    </div>
  );
}
