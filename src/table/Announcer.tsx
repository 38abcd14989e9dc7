import { createEffect, type JSX, on } from 'solid-js';
import { afterPaint } from '../ui/after-paint';
import { useTable } from './context';
import { t } from './words';

/** Tells a screen reader all that a touch did, or what undo took back. */
export function Announcer(props: { undone?: string }): JSX.Element {
  const { match, say } = useTable();
  let region!: HTMLParagraphElement;
  const lines = (): string[] => (props.undone ? [t('undone', { what: props.undone })] : match.happened().map(say));
  // New text each time, so that a touch is announced even if it did the same as the one before.
  createEffect(on(match.happened, () => afterPaint(() => region.replaceChildren(lines().join('. '))), { defer: true }));
  return <p ref={region} class="spoken" role="status" />;
}
