import { children, createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import type { Seat } from '../core/seats';
import { afterPaint } from '../ui/after-paint';
import { Icon } from '../ui/Icon';
import { menu } from '../ui/icons';
import { Turned } from '../ui/Sheet';
import { Announcer } from './Announcer';
import { layout, useTable } from './context';
import Menu from './Menu';
import { RuleWarning } from './RuleWarning';
import { stayAwake } from './stay-awake';
import { TextRuler } from './TextRuler';
import { Undo } from './Undo';
import { t } from './words';
import './table.css';

/**
 * The board of any game, in both layouts: two sides, a bar that holds undo, and the controls of whoever must act.
 * Undo never moves, because it is touched several times in a row.
 */
export function TableFrame(props: {
  title: string;
  /** Who must act. The controls, warnings and sheets face this player. */
  facing: Seat;
  side: (seat: Seat) => JSX.Element;
  /** In the bar: usually a StepBar. */
  status: JSX.Element;
  /** The everyday controls, at the acting player's edge. */
  dock: JSX.Element;
  /** A checklist, an order or the winner. While there is one it takes the dock's place, with more room. */
  panel?: JSX.Element;
  /** The game's own items in the menu. */
  menu: (close: () => void) => JSX.Element;
  /** Sheets. */
  children?: JSX.Element;
}): JSX.Element {
  const { match, name } = useTable();
  const [menuOpen, setMenuOpen] = createSignal(false);
  const [undone, setUndone] = createSignal<string>();
  const panel = children(() => props.panel);
  const closeMenu = (): void => void setMenuOpen(false);
  createEffect(on(match.state, () => setUndone(undefined)));
  stayAwake();
  let table!: HTMLElement;
  // With enlarged text the board scrolls, and the controls may have moved to its other end.
  createEffect(
    on(
      createMemo(() => `${props.facing} ${Boolean(panel())}`),
      () =>
        afterPaint(() =>
          table.querySelector('.large-text :is(.panel, .dock:not([hidden]))')?.scrollIntoView({ block: 'nearest' }),
        ),
      { defer: true },
    ),
  );

  const side = (seat: Seat): JSX.Element => (
    <section class={`side ${seat}`} aria-label={name(seat)}>
      <Turned.Provider value={() => layout() === 'face' && seat === 'p2'}>{props.side(seat)}</Turned.Provider>
    </section>
  );
  return (
    <Turned.Provider value={() => layout() === 'face' && props.facing === 'p2'}>
      <main ref={table} class={`table ${layout()} facing-${props.facing} ${panel() ? 'prompting' : 'playing'}`}>
        <h1 class="spoken">{props.title}</h1>
        {side('p2')}
        <div class="bar">
          <Undo onUndo={(what) => queueMicrotask(() => setUndone(what))} />
          <div class="status">{props.status}</div>
          <button class="button square menu" aria-label={t('menu')} onClick={() => setMenuOpen(true)}>
            <Icon of={menu} />
          </button>
          <Show when={undone()} keyed>
            {(what) => (
              <p class="undone" aria-hidden="true" onAnimationEnd={() => setUndone(undefined)}>
                {t('undone', { what })}
              </p>
            )}
          </Show>
        </div>
        {side('p1')}
        <div class="dock" hidden={Boolean(panel())}>
          {props.dock}
        </div>
        <Show when={panel()}>
          <div class="panel">{panel()}</div>
        </Show>
        <RuleWarning />
        <TextRuler />
        <Announcer />
        <Show when={menuOpen()}>
          <Menu onClose={closeMenu}>{props.menu(closeMenu)}</Menu>
        </Show>
        {props.children}
      </main>
    </Turned.Provider>
  );
}
