import { type Component, createEffect, createMemo, ErrorBoundary, type JSX, lazy, on, Show } from 'solid-js';
import { saveState } from '../storage/saving';
import { language } from '../ui/language';
import { route } from '../ui/route';
import { shownRule, showRule } from '../ui/RuleLink';
import { GAMES } from './games';
import { Home } from './Home';
import { Recovery } from './Recovery';
import { SaveNotice } from './SaveNotice';

const RuleSheet = lazy(() => import('./screens/RuleSheet'));

/** By whole address, or by its first part. */
const SCREENS = new Map<string, Component>([
  ['play', lazy(() => import('./Play'))],
  ['rules', lazy(() => import('./screens/Rules'))],
  ['games', lazy(() => import('./screens/Games'))],
  ['cards', lazy(() => import('./screens/Cards'))],
  ['decks', lazy(() => import('./screens/Decks'))],
  ...GAMES.flatMap((game) => game.tools).map((tool) => [tool.path, lazy(tool.load)] as const),
]);

export function App(): JSX.Element {
  const screen = createMemo(() => SCREENS.get(route().path) ?? SCREENS.get(route().path.split('/')[0]!) ?? Home);
  createEffect(() => (document.documentElement.lang = language()));
  createEffect(on(route, () => showRule(undefined)));
  createEffect(() => (document.documentElement.dataset.save = saveState()));
  return (
    <>
      <SaveNotice />
      <ErrorBoundary fallback={(error: unknown, retry) => <Recovery error={error} onLeave={retry} />}>
        <Show when={screen()} keyed>
          {(Screen) => <Screen />}
        </Show>
        <Show when={shownRule()}>
          <RuleSheet />
        </Show>
      </ErrorBoundary>
    </>
  );
}
