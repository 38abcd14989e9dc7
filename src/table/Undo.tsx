import type { JSX } from 'solid-js';
import { Icon } from '../ui/Icon';
import { undo } from '../ui/icons';
import { useTable } from './context';
import { t } from './words';

export function Undo(props: { onUndo?: (what: string) => void }): JSX.Element {
  const { match, say } = useTable();
  const what = (): string | undefined => match.undoable() && say(match.undoable()!);
  const label = (): string => (what() ? t('undoWhat', { what: what()! }) : t('undo'));
  return (
    <button
      class="button square undo"
      data-testid="undo"
      data-repeat
      aria-label={label()}
      title={label()}
      aria-disabled={!match.undoable()}
      onClick={() => {
        const undone = what();
        match.undo();
        if (undone) props.onUndo?.(undone);
      }}
    >
      <Icon of={undo} />
    </button>
  );
}
