import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playable, rules } from './tally';
import { MAX_LINK, readLink, writeLink } from '../../../src/match/link';
import { openFound } from '../../../src/match/open';
import { Unopenable } from '../../../src/match/unopenable';
import { readBackup } from '../../../src/storage/backup';
import { pack, unpack } from '../../../src/storage/packing';

const SEEDED = { seed: 5, numRuns: 300 };
const V1 = readFileSync(new URL('backup-v1.json', import.meta.url), 'utf8');
const { record } = JSON.parse(V1).games[0];

const pathsIn = (data) =>
  Object.entries(data).flatMap(([key, value]) => [
    [key],
    ...(value && typeof value === 'object' ? pathsIn(value).map((path) => [key, ...path]) : []),
  ]);

/** `data` with any one part replaced by anything. */
const withPartChanged = (data) =>
  fc.tuple(fc.constantFrom(...pathsIn(data)), fc.anything({ maxDepth: 2 })).map(([path, value]) => {
    const copy = structuredClone(data);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return copy;
  });

/** `text` with a stretch cut out, put in or replaced. */
const withTextChanged = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 4 }))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));

test('a changed save is refused, or opens on a valid state', () => {
  const touch = {
    happened: [{ key: 'added', values: { who: { seat: 'p1' }, why: { key: 'k' } } }],
    state: { total: 3 },
  };
  fc.assert(
    fc.property(withPartChanged({ record, touch }), (save) => {
      const opened = openFound(rules, { record: save.record, touches: new Map([[record.cursor, save.touch]]) });
      if (opened instanceof Unopenable) return ['damaged', 'newer'].includes(opened.why);
      const { state, happened } = opened.history.at(opened.record.cursor);
      expect(rules.read(state)).toEqual(state);
      for (const line of happened) expect(Object.values(line.values ?? {})).not.toContain(null);
    }),
    SEEDED,
  );
});

test('a changed backup is refused, or holds only whole and playable games', async () => {
  const changed = fc.oneof(
    withTextChanged(V1),
    withPartChanged(JSON.parse(V1)).map((it) => JSON.stringify(it)),
  );
  await fc.assert(
    fc.asyncProperty(changed, async (text) => {
      const backup = await readBackup(new Blob([text]), playable);
      if (backup.fault) return ['foreign', 'newer', 'damaged', 'damagedGame'].includes(backup.fault);
      for (const { history } of backup.games)
        expect(JSON.parse((await unpack(history, 1e6)).json).map(({ state }) => state.total)).toEqual([0, 1, 3, 7]);
    }),
    SEEDED,
  );
});

test('a changed link is refused, or opens the very situation that was shared', async () => {
  await fc.assert(
    fc.asyncProperty(withTextChanged(await writeLink({ total: 42 })), async (text) => {
      expect([{ state: { total: 42 }, happened: [] }, { fault: 'linkDamaged' }]).toContainEqual(
        await readLink(text, rules.read),
      );
    }),
    SEEDED,
  );
});

test('a link that holds anything else is refused, or opens a valid state', async () => {
  await fc.assert(
    fc.asyncProperty(withPartChanged({ version: 1, state: { total: 1 } }), async (data) => {
      const link = await readLink(await pack(data), rules.read);
      expect(Boolean(link.fault) || Number.isInteger(link.state.total)).toBe(true);
    }),
    SEEDED,
  );
});

test('a link survives a full stop after it, and says when it is too new or too large', async () => {
  expect(await readLink(`${await writeLink({ total: 1 })}).`, rules.read)).toMatchObject({ state: { total: 1 } });
  expect(await readLink(await pack({ version: 2 }), rules.read)).toEqual({ fault: 'linkNewer' });
  expect(await readLink('a'.repeat(MAX_LINK + 1), rules.read)).toEqual({ fault: 'linkTooLong' });
  expect(await readLink(await pack('a'.repeat(1e6)), rules.read)).toEqual({ fault: 'linkTooLong' });
  expect(await writeLink(fc.sample(fc.uuid(), { seed: 5, numRuns: 1000 }))).toBeUndefined();
});
