// Data as gzipped JSON in URL-safe base64. States repeat each other, and gzip's checksum shows any damage.

export async function pack(data: unknown): Promise<string> {
  const zipped = new Response(JSON.stringify(data)).body!.pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export type Unpacked = { json: string; bytes: number } | { fault: 'damaged' | 'oversized' };

/** Stops as soon as the JSON passes `limit` bytes. */
export async function unpack(packed: string, limit: number): Promise<Unpacked> {
  let bytes = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > limit) throw new RangeError('Past the limit');
      stream.enqueue(chunk);
    },
  });
  try {
    const zipped = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (it) => it.charCodeAt(0));
    const stream = new Response(zipped).body!.pipeThrough(new DecompressionStream('gzip')).pipeThrough(meter);
    return { json: await new Response(stream).text(), bytes };
  } catch {
    return { fault: bytes > limit ? 'oversized' : 'damaged' };
  }
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
