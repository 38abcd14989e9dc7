import { createSignal } from 'solid-js';
import type { Progress } from '../../storage/backup';
import { t } from './words';

/** Each new figure costs a frame. */
const STEP = 5;

export interface Job {
  /** What its button says while it runs. */
  label(): string | undefined;
  /** Does nothing while an earlier run lasts. */
  run(work: (progress: Progress) => Promise<unknown>): Promise<void>;
}

/** An import or export, which may take a while. */
export function createJob(): Job {
  const [percent, setPercent] = createSignal<number>();
  return {
    label: () => (percent() === undefined ? undefined : t('working', { n: percent()! })),
    async run(work) {
      if (percent() !== undefined) return;
      setPercent(0);
      await work((share) => setPercent(Math.floor((share * 100) / STEP) * STEP)).finally(() => setPercent(undefined));
    },
  };
}
