import { onCleanup } from 'solid-js';

const SHOWN = ':is(.panel, .dock:not([hidden]))';

/** When a key or a screen reader presses a control that then goes away, focus moves on to the ordinary answer. */
export function keepFocus(): void {
  function moveOn(): void {
    const { activeElement, body } = document;
    if (activeElement !== body && !activeElement?.closest('[hidden]')) return;
    const answer = (which: string): HTMLElement | null => document.querySelector(`${SHOWN} ${which}`);
    (answer('.primary') ?? answer('.row:last-child > :last-child'))?.focus();
  }
  // A finger or a mouse counts its clicks in `detail`.
  function pressed(event: MouseEvent): void {
    if (event.detail === 0) setTimeout(moveOn);
  }
  document.addEventListener('click', pressed, true);
  onCleanup(() => document.removeEventListener('click', pressed, true));
}
