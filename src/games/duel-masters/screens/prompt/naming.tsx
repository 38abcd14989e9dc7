import { createSignal, type JSX } from 'solid-js';
import { type Face, MAX_NAME } from '../../rules/face';
import { t } from '../../text/controls';

/** A name for the next effect to be added. Taking it empties the field. */
export interface Naming {
  Field(): JSX.Element;
  take(): Face | undefined;
}

export function createNaming(): Naming {
  const [typed, setTyped] = createSignal('');
  return {
    Field: () => (
      <input
        aria-label={t('effectName')}
        placeholder={t('effectName')}
        maxLength={MAX_NAME}
        value={typed()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    ),
    take() {
      const name = typed().trim();
      setTyped('');
      return name ? { name } : undefined;
    },
  };
}
