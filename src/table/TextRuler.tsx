import { type JSX, onCleanup } from 'solid-js';
import './large-text.css';

const USUAL_REM = 16;
/** Seven touch targets side by side, in rem. */
const NARROWEST = 19.5;

/** Marks the page while its text is too large for the fixed board. A media query cannot see the page's own font size. */
export function TextRuler(): JSX.Element {
  const page = document.documentElement;
  let frame = 0;
  const watcher = new ResizeObserver(([entry]) => {
    const { width, height: rem } = entry!.contentRect;
    const columns = page.clientWidth > page.clientHeight ? 2 : 1;
    const large = rem > USUAL_REM && width / columns / rem < NARROWEST;
    // Resizing the page from inside the observer is reported as an error.
    frame = requestAnimationFrame(() => page.classList.toggle('large-text', large));
  });
  onCleanup(() => {
    cancelAnimationFrame(frame);
    watcher.disconnect();
    page.classList.remove('large-text');
  });
  // As wide as the page and one rem high, so it is resized by a change to either.
  return <div class="ruler" ref={(ruler) => watcher.observe(ruler)} />;
}
