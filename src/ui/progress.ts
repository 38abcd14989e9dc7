import type { ChecklistStep } from './Checklist';

/** A checklist of steps that run in order and stand at `current`. */
export function progress(steps: readonly Omit<ChecklistStep, 'status'>[], current: string): ChecklistStep[] {
  const now = steps.findIndex(({ id }) => id === current);
  return steps.map((step, index) => ({ ...step, status: index < now ? 'done' : index > now ? 'coming' : 'current' }));
}
