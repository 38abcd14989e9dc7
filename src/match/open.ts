import { nanoid } from 'nanoid';
import type { Rules } from '../core/rules';
import { message } from '../core/text';
import { readMatch, readTouches, writeMatch } from '../storage/matches';
import type { MatchRecord, Touch } from '../storage/records';
import { runMatch } from './match';
import type { Match } from './types';

export async function createMatch<State, Command>(
  rules: Rules<State, Command>,
  state: State,
  about: Pick<MatchRecord, 'game' | 'tool'> & { id?: string },
): Promise<MatchRecord> {
  const now = Date.now();
  const record: MatchRecord = {
    format: 1,
    id: nanoid(10),
    names: {},
    cursor: 0,
    length: 1,
    revision: 0,
    startedAt: now,
    touchedAt: now,
    summary: rules.summary(state),
    ...about,
  };
  await writeMatch(record, { state, happened: [message('log.started')] });
  return record;
}

/** Resolves with a function that runs the match inside the screen that owns it. */
export async function openMatch<State, Command>(
  rules: Rules<State, Command>,
  record: MatchRecord,
): Promise<() => Match<State, Command>> {
  const touches = (await readTouches(record.id, 0, record.length - 1)) as Touch<State>[];
  return () => runMatch(rules, record, touches);
}

export async function openTool<State, Command>(
  rules: Rules<State, Command>,
  game: string,
  tool: string,
  start: () => State,
): Promise<() => Match<State, Command>> {
  const id = `${game}/${tool}`;
  return openMatch(rules, (await readMatch(id)) ?? (await createMatch(rules, start(), { id, game, tool })));
}
