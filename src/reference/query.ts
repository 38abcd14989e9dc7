import { type Accessor, batch, createComputed, createEffect, createSignal, on, onCleanup } from 'solid-js';
import { redirect, route } from '../ui/route';

/** Safari refuses more than a few changes of address a second, so the address follows typing after a pause. */
const ADDRESS_DELAY_MS = 400;

export interface Query {
  text: Accessor<string>;
  type(text: string): void;
  /** From a keystroke until the next pause. A paste is not typing. */
  typing: Accessor<boolean>;
  /** Of the list that it gives. */
  address: Accessor<string>;
}

/** What is being searched for, kept in the address. While `away` on an entry, it and the list's scroll wait for Back. */
export function createQuery(away: () => string): Query {
  const [text, setText] = createSignal('');
  const [typing, setTyping] = createSignal(false);
  const address = (): string => (text() ? `rules?${new URLSearchParams({ q: text() }).toString()}` : 'rules');

  let pause: number | undefined;
  function settle(): void {
    if (pause !== undefined) redirect(address());
  }
  function stopWaiting(): void {
    clearTimeout(pause);
    pause = undefined;
    setTyping(false);
  }
  function type(typed: string): void {
    batch(() => {
      setTyping(Math.abs(typed.length - text().length) <= 1);
      setText(typed);
    });
    clearTimeout(pause);
    pause = window.setTimeout(settle, ADDRESS_DELAY_MS);
  }
  createComputed(
    on(route, (now) => {
      stopWaiting();
      if (!away()) setText(now.query.get('q') ?? '');
    }),
  );

  let listScroll = 0;
  function beforeLeaving(): void {
    settle();
    if (!away()) listScroll = scrollY;
  }
  addEventListener('click', beforeLeaving, true);
  onCleanup(() => {
    stopWaiting();
    removeEventListener('click', beforeLeaving, true);
  });
  createEffect(on(away, (entry) => scrollTo(0, entry ? 0 : listScroll)));
  return { text, type, typing, address };
}
