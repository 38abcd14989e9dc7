import { onCleanup } from 'solid-js';

/**
 * When a key or a screen reader presses a control that then goes away, focus moves to the first of `places` that is
 * shown. List no control that ends a turn: one Enter too many must not cost one.
 */
export function keepFocus(...places: string[]): void {
  const shown = (element: Element | null): boolean => Boolean(element?.getClientRects().length);
  function moveOn(): void {
    if (document.activeElement !== document.body && shown(document.activeElement)) return;
    const place = ['.winner h2', ...places].map((it) => document.querySelector<HTMLElement>(it)).find(shown);
    if (place?.matches('h2')) place.tabIndex = -1;
    place?.focus();
  }
  // A finger or a mouse counts its clicks in `detail`.
  function pressed(event: MouseEvent): void {
    if (event.detail === 0) setTimeout(moveOn);
  }
  document.addEventListener('click', pressed, true);
  onCleanup(() => document.removeEventListener('click', pressed, true));
}
