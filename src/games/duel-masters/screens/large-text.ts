import { onCleanup } from 'solid-js';
import './large-text.css';

const USUAL_REM = 16;
/** Seven touch targets side by side, in rem. */
const NARROWEST = 19.5;

/** Marks the page while its text is too large for the fixed board. A media query cannot see the page's own font size. */
export function watchTextSize(): void {
  const page = document.documentElement;
  const watcher = new ResizeObserver(() => {
    const rem = parseFloat(getComputedStyle(page).fontSize);
    const columns = page.clientWidth > page.clientHeight ? 2 : 1;
    const large = rem > USUAL_REM && page.clientWidth / columns / rem < NARROWEST;
    // Resizing the page from inside the observer is reported as an error.
    requestAnimationFrame(() => watching && page.classList.toggle('dm-large', large));
  });
  let watching = true;
  watcher.observe(document.body);
  onCleanup(() => {
    watching = false;
    watcher.disconnect();
    page.classList.remove('dm-large');
  });
}
