import { type Found, readLatest } from '../storage/matches';
import { redirect } from '../ui/route';

let resumed: (Found & { record: { id: string } }) | undefined;

/** Goes to the game in progress, if there is one and the player has gone nowhere else meanwhile. */
export async function resume(): Promise<void> {
  const latest = await readLatest();
  if (!latest || latest.record.summary.winner || location.hash) return;
  resumed = latest;
  redirect(`play/${latest.record.id}`);
}

/** Hands over what `resume` read, once, so that the table need not wait for the database again. */
export function takeResumed(id: string): Found | undefined {
  const found = resumed;
  resumed = undefined;
  return found?.record.id === id ? found : undefined;
}
