/** How far a finger may slide, and how long it may rest, and still mean a touch. */
const SLIDE_PX = 12;
const REST_MS = 700;

/**
 * Clicks a button as a finger lifts from it. The browser's own click comes a hit test and a paint later, which on a
 * slow phone is a whole frame, and not at all while the other player's finger is on the glass. Anything but a plain
 * touch on a button is left to the browser.
 */
export function clickOnLift(): void {
  const presses = new Map<number, { x: number; y: number; at: number }>();
  function on(type: 'touchstart' | 'touchmove' | 'touchend', hear: (touch: Touch, event: TouchEvent) => void): void {
    const options = { passive: type !== 'touchend' };
    addEventListener(type, (event) => [...event.changedTouches].forEach((touch) => hear(touch, event)), options);
  }

  on('touchstart', ({ identifier, clientX: x, clientY: y }, { timeStamp: at }) =>
    presses.set(identifier, { x, y, at }),
  );
  on('touchmove', ({ identifier, clientX, clientY }) => {
    const press = presses.get(identifier);
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLIDE_PX) presses.delete(identifier);
  });
  on('touchend', ({ identifier, target, clientX, clientY }, event) => {
    const press = presses.get(identifier);
    presses.delete(identifier);
    const button = (target as Element).closest('button');
    // A touch that stops a scroll cannot be cancelled.
    if (!button || !press || event.timeStamp - press.at > REST_MS || !event.cancelable) return;
    // Only the browser's click takes the focus from a field, and so ends its typing.
    if (document.activeElement?.matches('input, textarea')) return;
    event.preventDefault();
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  });
}
