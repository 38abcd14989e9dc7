import { pack, parseJson, unpack } from '../storage/packing';
import { readTouch } from '../storage/records';

/** The query parameter of a tool's address that holds a shared situation. */
export const SHARED = 'shared';
export const MAX_LINK = 8000;
const MAX_UNPACKED = 500_000;
const VERSION = 1;

export type LinkFault = 'linkDamaged' | 'linkTooLong' | 'linkNewer';

/** Undefined when the situation does not fit in a link. */
export async function writeLink(state: unknown): Promise<string | undefined> {
  const packed = await pack({ version: VERSION, state });
  return packed.length <= MAX_LINK ? packed : undefined;
}

export async function readLink<State>(
  text: string,
  readState: (data: unknown) => State | undefined,
): Promise<{ state: State } | { fault: LinkFault }> {
  // Messengers take a sentence's full stop or bracket for part of the link.
  const packed = /^[\w-]*/.exec(text)![0];
  if (packed.length > MAX_LINK) return { fault: 'linkTooLong' };
  const unpacked = await unpack(packed, MAX_UNPACKED);
  if ('fault' in unpacked) return { fault: unpacked.fault === 'oversized' ? 'linkTooLong' : 'linkDamaged' };
  const { version, state } = Object(parseJson(unpacked.json)) as { version?: unknown; state?: unknown };
  if (typeof version === 'number' && version > VERSION) return { fault: 'linkNewer' };
  return (version === VERSION && readTouch({ happened: [], state }, readState)) || { fault: 'linkDamaged' };
}
