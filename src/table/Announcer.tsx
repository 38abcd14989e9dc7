import { createEffect, type JSX, on } from 'solid-js';
import { afterPaint } from '../ui/after-paint';
import { useTable } from './context';
import { t } from './words';

/** Tells a screen reader all that a touch did, or what undo took back. */
export function Announcer(): JSX.Element {
  const { match, say } = useTable();
  let region!: HTMLParagraphElement;
  createEffect(
    on(match.happened, (lines, before) => {
      if (!before) return;
      // New text each time, so that a touch is announced even if it did the same as the one before.
      afterPaint(() => {
        const undone = before[0] === match.redoable() && before[0];
        region.replaceChildren(undone ? t('undone', { what: say(undone) }) : lines.map(say).join('. '));
      });
    }),
  );
  return <p ref={region} class="spoken" role="status" />;
}
