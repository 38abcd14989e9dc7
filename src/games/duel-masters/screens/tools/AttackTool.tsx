import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { message } from '../../../../core/text';
import { inPlay } from '../../rules/cards';
import { innermost } from '../../rules/checklist';
import { theAttack } from '../../rules/frames';
import type { Options, Placed } from '../../rules/state';
import { startAttack } from '../../rules/tools';
import { t } from '../../text/tools';
import { useDuel } from '../duel';
import { GameOver } from '../prompt/GameOver';
import { Prompt } from '../prompt/Prompt';
import { EditionFold } from '../sheets/EditionChoice';
import { DuelTool } from './DuelTool';

type Role = 'attacker' | 'target' | 'blocker';

/** Takes a creature out of the attack; the rules say what follows. */
function SomethingLeft(): JSX.Element {
  const { state, play } = useDuel();
  const [asking, setAsking] = createSignal(false);
  const present = createMemo(() => {
    const { attacker, declared, target } = theAttack(state()) ?? {};
    const roles = { attacker, target: declared, blocker: target === declared ? undefined : target };
    return Object.entries(roles).flatMap(([role, id]): [Role, Placed][] => {
      const placed = inPlay(state(), id);
      return placed ? [[role as Role, placed]] : [];
    });
  });
  /** Late in the attack its leaving changes nothing, which is an answer too. */
  const consequence = (): string | undefined => {
    const [attack, frame] = [theAttack(state()), innermost(state())];
    if (!attack || attack.left) return undefined;
    if (frame?.kind === 'break') return inPlay(state(), attack.attacker) ? undefined : t('stillBreaks');
    const redirected = attack.declared !== undefined && attack.declared !== attack.target;
    if (frame?.step === 'battle-result' || frame?.step === 'after-battle') return t('alreadyFought');
    return redirected && !inPlay(state(), attack.declared) ? t('blockerFights') : undefined;
  };
  return (
    <>
      <Show when={consequence()}>{(text) => <p class="note">{text()}</p>}</Show>
      <div class="chips dm-answers">
        <Show
          when={asking()}
          fallback={
            <button class="button outline" hidden={present().length === 0} onClick={() => setAsking(true)}>
              {t('somethingLeft')}
            </button>
          }
        >
          <For each={present()}>
            {([role, { seat, card }]) => (
              <button
                class="button"
                onClick={() => {
                  setAsking(false);
                  play({ type: 'move', seat, from: 'battle', cards: [card.id], to: 'hand' });
                }}
              >
                {t(role)}
              </button>
            )}
          </For>
          <button class="button outline" onClick={() => setAsking(false)}>
            {t('cancel')}
          </button>
        </Show>
      </div>
    </>
  );
}

function Walkthrough(): JSX.Element {
  const { state, match } = useDuel();
  const again = (options?: Partial<Options>): void =>
    match.replace(startAttack({ ...state(), ...options }), message('log.restarted'));
  return (
    <>
      <section class="dm-tool">
        <Show when={!state().winner} fallback={<GameOver winner={state().winner!} />}>
          <Show
            when={state().frames.length + state().effects.length > 0}
            fallback={
              <div class="dm-empty">
                <p>{t('attackOver')}</p>
                <button class="button primary" onClick={() => again()}>
                  {t('anotherAttack')}
                </button>
              </div>
            }
          >
            <Prompt>
              <SomethingLeft />
            </Prompt>
          </Show>
        </Show>
      </section>
      <EditionFold onChange={again} />
    </>
  );
}

export default (): JSX.Element => (
  <DuelTool tool="attack" title={t('attackTool')} start={startAttack}>
    <Walkthrough />
  </DuelTool>
);
