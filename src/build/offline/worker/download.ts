import { urlOf } from './files.ts';

/** Milliseconds without a byte after which a connection counts as lost. */
const longestStall = 30_000;

/** Caches on the way are tried first, since they often have a file. */
export const sources = ['cached', 'fresh'] as const;
export type Source = (typeof sources)[number];

/** The host's answer for a file, once all of it has come. */
export async function download(name: string, source: Source, priority?: RequestPriority): Promise<Response> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), longestStall);
  try {
    // A CDN may ignore a request's cache headers, but has nothing stored for a URL that it has never seen.
    const response = await fetch(urlOf(name) + (source === 'fresh' ? `?fresh=${crypto.randomUUID()}` : ''), {
      cache: source === 'fresh' ? 'no-store' : 'default',
      priority,
      signal: stall.signal,
    });
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), longestStall);
    }
    const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
    return new Response(new Blob(chunks), { status: response.ok ? 200 : response.status, headers });
  } finally {
    clearTimeout(timer);
  }
}
