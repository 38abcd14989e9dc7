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
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    // Not `Uint8Array.from`, which took a tenth of a large import's time.
    const zipped = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    const reader = new Response(zipped).body!.pipeThrough(new DecompressionStream('gzip')).getReader();
    const decoder = new TextDecoder();
    let json = '';
    for (let part; (part = (await reader.read()).value);) {
      if ((bytes += part.length) > limit) return { fault: 'oversized' };
      json += decoder.decode(part, { stream: true });
    }
    return { json, bytes };
  } catch {
    return { fault: 'damaged' };
  }
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
