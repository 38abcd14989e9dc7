// Controls come and go with every step, so the keyboard's place has to be looked after.
import { onCleanup, onMount } from 'solid-js';

const ANSWER = '.dm-ordinary .primary, .dm-strip .primary';

/** Never "End turn" or "Play on": one Enter too many must not cost a turn or a win. */
const RESTING_PLACES = [
  '.winner h2',
  '.dm-card.hinted',
  '.dm-battle.active .dm-card[data-tapped=false]',
  '.dm-battle.active .dm-card',
  '.dm-add button',
  '.dm-empty button',
  'h1',
];

const shown = (element?: Element | null): element is HTMLElement => Boolean(element?.getClientRects().length);

function focus(element?: HTMLElement): void {
  if (element?.matches('h1, h2')) element.tabIndex = -1;
  element?.focus();
}

/** Moves the focus to a question as it opens, and to the nearest useful control when its own has gone. */
export function keepFocus(): void {
  const find = (selector: string): Element | null => document.querySelector(selector);
  let origin: Element | undefined;

  function follow(event: MouseEvent | KeyboardEvent): void {
    // A finger has no place to lose, and its touches must not wait for a layout.
    if ('key' in event ? event.key !== 'Escape' : event.detail > 0) return;
    const target = event.target as Element;
    const backingOut = target.closest('dialog, [data-testid=dismiss]');
    if (!backingOut && !target.closest('.rule-warning')) origin = target;
    const wasAsking = find(ANSWER);
    requestAnimationFrame(() => {
      const [now, sheet, answer] = [document.activeElement, find('dialog[open]'), find(ANSWER)];
      const lost = now === document.body || !shown(now);
      const asked = answer && !wasAsking && !sheet && !now?.closest('[data-repeat], .dm-add, .rule-warning');
      if (!lost && !asked) return;
      const places = sheet
        ? [sheet.querySelector('button')]
        : [backingOut && !asked ? origin : null, answer, ...RESTING_PLACES.map(find)];
      focus(places.find(shown));
    });
  }

  const listening = new AbortController();
  for (const type of ['click', 'keydown'] as const) {
    addEventListener(type, follow, { capture: true, signal: listening.signal });
  }
  onCleanup(() => listening.abort());
  onMount(() =>
    requestAnimationFrame(() => document.activeElement === document.body && focus(find('h1') as HTMLElement)),
  );
}
