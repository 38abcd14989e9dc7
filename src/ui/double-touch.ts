const GUARD_MS = 280;
const FINGER_PX = 32;

/**
 * Swallows a second touch on the same spot, which would skip a turn or fire whatever has just appeared there.
 * Controls inside `[data-repeat]` take every touch, as long as the first touch was on one too.
 */
export function guardDoubleTouch(): void {
  let last = { at: -Infinity, x: 0, y: 0, repeats: false };
  addEventListener(
    'click',
    (event) => {
      // Keyboards and screen readers click with no press count, and labels pass a touch on to their input.
      if (event.detail === 0 || event.target instanceof HTMLInputElement) return;
      const repeats = Boolean((event.target as Element).closest('[data-repeat]'));
      const doubled =
        event.timeStamp - last.at < GUARD_MS && Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER_PX;
      if (doubled && !(repeats && last.repeats)) {
        event.stopImmediatePropagation();
        event.preventDefault();
      } else last = { at: event.timeStamp, x: event.clientX, y: event.clientY, repeats };
    },
    true,
  );
}
