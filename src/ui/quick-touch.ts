/** How far a finger may slide and still mean a touch. */
const SLIDE_PX = 12;

/**
 * Clicks a button as the finger lifts from it. The browser's own click comes a hit test and a paint later, which on a
 * slow phone is a whole frame. Anything but a plain touch on a button is left to the browser.
 */
export function clickOnLift(): void {
  let press: { button: Element; x: number; y: number } | undefined;
  addEventListener('pointerdown', ({ target, isPrimary, clientX: x, clientY: y }) => {
    // Only the browser's click takes the focus from a field, and so ends its typing.
    const button =
      isPrimary && !document.activeElement?.matches('input, textarea') && (target as Element).closest('button');
    press = button ? { button, x, y } : undefined;
  });
  addEventListener('pointercancel', () => (press = undefined));
  addEventListener('touchend', (event) => {
    const { clientX, clientY } = event.changedTouches[0]!;
    // A touch that stops a scroll cannot be cancelled.
    if (!press || !event.cancelable || Math.hypot(clientX - press.x, clientY - press.y) > SLIDE_PX) return;
    event.preventDefault();
    press.button.dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  });
}
