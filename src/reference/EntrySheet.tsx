import { createResource, createSignal, For, type JSX, Show } from 'solid-js';
import type { Listing } from '../match/types';
import { backCloses } from '../ui/back-closes';
import { Icon } from '../ui/Icon';
import { back } from '../ui/icons';
import { inLanguage } from '../ui/language';
import { shownRule, showRule } from '../ui/RuleLink';
import { Sheet } from '../ui/Sheet';
import { Article, BookmarkButton } from './Article';
import { lookUp, openBook, type Placed } from './books';
import { OpenInPlace } from './Prose';
import { t } from './words';

/** The rule that `showRule` asked for, over whatever is on screen. */
export function EntrySheet(props: { games: readonly Listing[] }): JSX.Element {
  const [asked] = createResource(shownRule, async (shown) => {
    const own = props.games.filter((game) => game.id === shown.game);
    return {
      ...shown,
      first: lookUp(await Promise.all((own.length > 0 ? own : props.games).map(openBook)), shown.rule),
    };
  });
  return (
    <Show when={asked()} keyed>
      {(shown) => <Trail rule={shown.rule} first={shown.first} turned={shown.turned} />}
    </Show>
  );
}

function Trail(props: { rule: string; first?: Placed; turned?: boolean }): JSX.Element {
  // Wrapped, because one entry may stand in the trail twice.
  const [followed, setFollowed] = createSignal<{ to: Placed }[]>([]);
  const trail = (): (Placed | undefined)[] => [props.first, ...followed().map(({ to }) => to)];
  const shown = (): Placed | undefined => trail().at(-1);
  const stepBack = (): void => void setFollowed((links) => links.slice(0, -1));
  const title = (placed?: Placed): string => (placed ? inLanguage(placed.entry.title) : t('rules'));
  return (
    <Sheet title={title(shown())} turned={props.turned ?? false} onClose={() => showRule(undefined)}>
      <For each={followed()}>{() => <BackStep onBack={stepBack} />}</For>
      <OpenInPlace.Provider value={(to) => setFollowed((links) => [...links, { to }])}>
        <Show when={shown()} keyed fallback={<p>{t('missing', { rule: props.rule })}</p>}>
          {(placed) => (
            <>
              <div class="ref-where" tabindex="-1" ref={(top) => followed().length > 0 && focusSoon(top)}>
                <Show when={followed().length} fallback={<p class="note">{inLanguage(placed.chapter.title)}</p>}>
                  <button class="button quiet" onClick={stepBack}>
                    <Icon of={back} />
                    {t('back', { title: title(trail().at(-2)) })}
                  </button>
                </Show>
                <BookmarkButton id={placed.entry.id} />
              </div>
              <Article of={placed} />
            </>
          )}
        </Show>
      </OpenInPlace.Provider>
    </Sheet>
  );
}

/** Makes Back undo one followed link. */
function BackStep(props: { onBack(): void }): JSX.Element {
  backCloses(() => props.onBack());
  return null;
}

/** The link that was touched is gone, so focus, and with it the scroll, moves to the top of the new entry. */
const focusSoon = (top: HTMLElement): void => queueMicrotask(() => top.focus());
