import type { Rules } from '../core/rules';
import { message } from '../core/text';
import { type Found, NEARBY, readMatch } from '../storage/matches';
import { FORMAT, isNewer, type MatchRecord, readRecord, type Touch } from '../storage/records';
import { newId, save } from '../storage/saving';
import { type History, historyOf } from './history';
import { Unopenable } from './unopenable';

type Reader<State> = Pick<Rules<State, never>, 'read' | 'summary'>;

export interface Opened<State = unknown> {
  record: MatchRecord;
  history: History<State>;
}

export const findMatch = (id: string): Promise<Found | undefined> => readMatch(id, NEARBY);

export function openFound<State>(rules: Reader<State>, found: Found): Opened<State> | Unopenable {
  const record = readRecord(found.record);
  if (!record) return new Unopenable(isNewer(found.record) ? 'newer' : 'damaged');
  const history = historyOf(record.id, found.touches, (data) => rules.read(data));
  return history.at(record.cursor) ? { record, history } : new Unopenable('damaged');
}

export type About = Pick<MatchRecord, 'game'> & Partial<MatchRecord>;

/** A new game with this history. It waits for no database, so it starts even where none works. */
export function createMatch<State>(rules: Reader<State>, touches: Touch<State>[], about: About): Opened<State> {
  const now = Date.now();
  const last = touches.at(-1)!;
  const record = save(
    {
      id: newId(),
      names: {},
      startedAt: now,
      ...about,
      format: FORMAT,
      cursor: touches.length - 1,
      length: touches.length,
      revision: '',
      touchedAt: now,
      summary: rules.summary(last.state),
    },
    new Map(touches.entries()),
    last,
  );
  return { record, history: historyOf(record.id, new Map(touches.entries()), (data) => rules.read(data)) };
}

export const beginning = <State>(state: State): Touch<State>[] => [{ state, happened: [message('log.started')] }];

/** A tool always opens: an unreadable situation is kept, and a fresh one is stored beside it. */
export async function openTool<State>(
  rules: Reader<State>,
  about: { game: string; tool: string },
  start: () => State,
): Promise<Opened<State>> {
  for (let slot = 1; ; slot++) {
    const id = `${about.game}/${about.tool}/${slot}`;
    const found = await findMatch(id).catch(() => undefined);
    const opened = found ? openFound(rules, found) : createMatch(rules, beginning(start()), { ...about, id });
    if (!(opened instanceof Unopenable)) return opened;
  }
}
