import { type JSX, Show } from 'solid-js';
import type { Message } from '../../../core/text';
import { rules } from '../rules';
import type { Character } from '../rules/state';
import { t } from '../text/screens';
import { CharacterSheet } from './CharacterSheet';
import { mayRecheck, recheck } from './Corrections';
import { useDuel } from './duel';
import { CardButtons, SummonButtons } from './play';

/** The turn player's controls, or what a chosen character can do. */
export function Dock(props: { chosen?: Character; onDirect(): void; onCancel(): void }): JSX.Element {
  const { state, match, open } = useDuel();
  const mayHitPlayer = ({ id }: Character): boolean =>
    rules.check(state(), { type: 'attack', attacker: id, quick: true }).kind === 'fine';
  return (
    <Show
      when={props.chosen}
      fallback={
        <>
          <CardButtons seat={state().active} />
          <div class="row md-turn">
            <SummonButtons seat={state().active} from="hand" />
            <button class="button primary" data-testid="end-turn" onClick={() => match.play({ type: 'endTurn' })}>
              {t('endTurn')}
            </button>
          </div>
        </>
      }
    >
      {(chosen) => (
        <>
          <p class="md-prompt">{t('pickTarget')}</p>
          <div class="row md-turn">
            <button class="button outline" onClick={() => props.onCancel()}>
              {t('cancel')}
            </button>
            <button
              class="button"
              onClick={() => {
                const { id } = chosen();
                open(() => <CharacterSheet id={id} />);
              }}
            >
              {t('details')}
            </button>
            <button
              class={`button ${mayHitPlayer(chosen()) ? 'primary' : 'unlikely'}`}
              onClick={() => props.onDirect()}
            >
              {t('attackPlayer')}
            </button>
          </div>
        </>
      )}
    </Show>
  );
}

/** What the last touch did, with the adjust phase on offer when it ended a battle. */
export function Latest(): JSX.Element {
  const { match, say } = useDuel();

  const latest = (): Message | undefined => match.undoable();
  return (
    <div class="md-latest">
      <p class="note">{latest() && say(latest()!)}</p>
      <Show when={mayRecheck(match)}>
        <button class="button outline" onClick={() => void recheck(match)}>
          {t('recheck')}
        </button>
      </Show>
    </div>
  );
}
