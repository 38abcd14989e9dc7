// From bytes to the text of each file inside them.
import { detect } from 'chardet';
import { unzipSync } from 'fflate';
import { MAX_FILE, MAX_UNPACKED, MEGABYTE } from '../limits';
import { asRefusal, type Reason, Refusal } from './refusal';

export interface Entry {
  name: string;
  bytes: Uint8Array;
  /** How much of its archive has been read with it, from 0 to 1. */
  share: number;
  packed?: boolean;
}

const SAMPLE = 240;
const SPACES_AND_MARKS = 0x30;

/** Detection is slow and needs evidence, so it gets the first stretch that is not plain ASCII, four times over. */
function sample(bytes: Uint8Array): Uint8Array {
  const rest = bytes.subarray(Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE / 2));
  const size = rest.findIndex((byte, at) => at > SAMPLE && byte < SPACES_AND_MARKS) + 1 || rest.length;
  return new Uint8Array(Math.min(size, 8 * SAMPLE) * 4).map((_, at) => rest[at % size]!);
}

export function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder(detect(sample(bytes)) ?? undefined).decode(bytes);
  if (text.includes('\0')) throw new Refusal('notText');
  if (!text.trim()) throw new Refusal('empty');
  return text;
}

/** Reads a stream, and stops as soon as it passes `limit`. */
async function drain(stream: ReadableStream<Uint8Array>, limit: number, reason: Reason): Promise<Blob> {
  const reader = stream.getReader();
  const parts: BlobPart[] = [];
  for (let size = 0, part; (part = (await reader.read()).value);) {
    if ((size += part.length) > limit) {
      void reader.cancel();
      throw new Refusal(reason);
    }
    parts.push(part as BlobPart);
  }
  return new Blob(parts);
}

export async function download(address: string): Promise<File> {
  // People copy the address of GitHub's page about a file, which is not the file.
  const raw = address
    .trim()
    .replace(/^https:\/\/github\.com\/(.+?\/.+?)\/(?:blob|raw)\//, 'https://raw.githubusercontent.com/$1/');
  if (!/^https?:\/\/[^\s/]/i.test(raw)) throw new Refusal('badAddress');
  try {
    const response = await fetch(raw, { credentials: 'omit', referrerPolicy: 'no-referrer' });
    if (!response.ok || !response.body) throw new Refusal('unreachable', `HTTP ${response.status}`);
    if (Number(response.headers.get('content-length')) > MAX_FILE) throw new Refusal('tooLarge');
    return new File([await drain(response.body, MAX_FILE, 'tooLarge')], new URL(raw).pathname.split('/').pop()!);
  } catch (error) {
    throw asRefusal(error, 'unreachable');
  }
}

const isList = (name: string): boolean => /(?:^|[/\\])[^./\\][^/\\]*\.(?:xml|json|csv|tsv)$/i.test(name);

/** Unpacked at a time, so that a large zip is never in memory whole. */
const BATCH = 16 * MEGABYTE;

function* unzip(bytes: Uint8Array): Generator<Entry> {
  const batchOf = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/^xl\/workbook|^mimetype$/.test(name)) throw new Refusal('workbook');
      if (!isList(name)) return false;
      batchOf.set(name, Math.floor(total / BATCH));
      total += originalSize;
      if (total > MAX_UNPACKED || originalSize > MAX_FILE) throw new Refusal('unpacksTooLarge');
      return false;
    },
  });
  let done = 0;
  for (const batch of new Set(batchOf.values())) {
    const files = unzipSync(bytes, { filter: ({ name }) => batchOf.get(name) === batch });
    for (const [name, file] of Object.entries(files))
      yield { name, bytes: file, share: (done += file.length) / total, packed: true };
  }
}

const BLOCK = 512;
const tarField = (header: Uint8Array, from: number, length: number): string =>
  new TextDecoder().decode(header.subarray(from, from + length)).split('\0')[0]!;

function* untar(bytes: Uint8Array): Generator<Entry> {
  for (let at = 0; bytes[at];) {
    const header = bytes.subarray(at, (at += BLOCK));
    const name = tarField(header, 0, 100);
    const size = parseInt(tarField(header, 124, 12), 8);
    if (!(size >= 0 && at + size <= bytes.length)) throw new Refusal('damaged', name);
    if (isList(name) && /^0?$/.test(tarField(header, 156, 1))) {
      if (size > MAX_FILE) throw new Refusal('unpacksTooLarge');
      yield { name, bytes: bytes.subarray(at, at + size), share: at / bytes.length, packed: true };
    }
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
}

/** The card lists in a zip or a tar.gz, or else the file itself. */
export async function unpack(file: File): Promise<Iterable<Entry>> {
  if (file.size > MAX_FILE) throw new Refusal('tooLarge');
  const [first, second, third] = new Uint8Array(await file.slice(0, 3).arrayBuffer());
  const plain =
    first === 0x1f && second === 0x8b
      ? await drain(file.stream().pipeThrough(new DecompressionStream('gzip')), MAX_UNPACKED, 'unpacksTooLarge')
      : file;
  const bytes = new Uint8Array(await plain.arrayBuffer());
  if (first === 0x50 && second === 0x4b && third! < 8) return unzip(bytes);
  if (tarField(bytes, 257, 5) === 'ustar') return untar(bytes);
  if (bytes.length > MAX_FILE) throw new Refusal('unpacksTooLarge');
  return [{ name: file.name, bytes, share: 0.5 }];
}
