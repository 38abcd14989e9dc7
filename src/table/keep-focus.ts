// Controls come and go with every step, so the keyboard's place has to be looked after.
import { onCleanup } from 'solid-js';
import { afterPaint } from '../ui/after-paint';

interface Places {
  /** The ordinary answer of an open question. */
  answer: string;
  /** Where to rest otherwise, best first. List nothing that ends a turn: one Enter too many must not cost one. */
  resting: string[];
}

const shown = (element?: Element | null): element is HTMLElement => Boolean(element?.getClientRects().length);

function focus(element?: HTMLElement): void {
  if (element?.matches('h1, h2')) element.tabIndex = -1;
  element?.focus();
}

/** Moves the focus to a question as it opens, and to the nearest useful control when its own has gone. */
export function keepFocus(places: Places): void {
  const find = (selector: string): Element | null => document.querySelector(selector);
  let origin: Element | undefined;

  function follow(event: MouseEvent | KeyboardEvent): void {
    // A finger has no place to lose, and its touches must not wait for a layout.
    if ('key' in event ? event.key !== 'Escape' : event.detail > 0) return;
    const target = event.target as Element;
    const backingOut = target.closest('dialog, [data-testid=dismiss]');
    if (!backingOut && !target.closest('.rule-warning')) origin = target;
    const wasAsking = find(places.answer);
    requestAnimationFrame(() => {
      const [now, sheet, answer] = [document.activeElement, find('dialog[open]'), find(places.answer)];
      const lost = now === document.body || !shown(now);
      const asked = answer && !wasAsking && !sheet && !now?.closest('[data-repeat], [data-keeps-focus], .rule-warning');
      if (!lost && !asked) return;
      const candidates = sheet
        ? [sheet.querySelector('button')]
        : [backingOut && !asked ? origin : null, answer, ...['.winner h2', ...places.resting, 'h1'].map(find)];
      focus(candidates.find(shown));
    });
  }

  const listening = new AbortController();
  for (const type of ['click', 'keydown'] as const) {
    addEventListener(type, follow, { capture: true, signal: listening.signal });
  }
  onCleanup(() => listening.abort());
  afterPaint(() => document.activeElement === document.body && focus(find('h1') as HTMLElement));
}
