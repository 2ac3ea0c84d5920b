import { inventoryName, pointerName, type Pointer } from '../inventory.ts';
import { editionOf, revisionOf, urlOf, type Edition, type ListedFile } from './files.ts';

/** Milliseconds without a byte after which a connection counts as lost. */
const longestStall = 30_000;

/** The host answered, but not with the file that the inventory lists. It is being deployed to, or has an old copy. */
export class WrongFile extends Error {}

/** The edition that is published now. If that is the `known` one, it costs a few bytes. */
export async function fetchEdition(known?: Edition): Promise<Edition> {
  const pointer = await fetchBody(pointerName, 'fresh');
  if (!pointer) throw new WrongFile(pointerName);
  const { revision }: Pointer = JSON.parse(await pointer.text());
  if (revision === known?.revision) return known;
  const body = await fetchFile({ name: inventoryName, revision });
  return editionOf({ revision, inventory: JSON.parse(await body.text()) });
}

/** Exactly this revision of a file. Caches on the way are tried first, since they often have it. */
export async function fetchFile({ name, revision }: Pick<ListedFile, 'name' | 'revision'>): Promise<Blob> {
  for (const source of ['cached', 'fresh'] as const) {
    const body = await fetchBody(name, source);
    if (body && (await revisionOf(name, body)) === revision) return body;
  }
  throw new WrongFile(name);
}

/** Nothing if the host answers with an error. */
async function fetchBody(name: string, source: 'cached' | 'fresh'): Promise<Blob | undefined> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), longestStall);
  try {
    // A CDN may ignore a request's cache headers, but has nothing stored for a URL that it has never seen.
    const response = await fetch(urlOf(name) + (source === 'fresh' ? `?fresh=${crypto.randomUUID()}` : ''), {
      cache: source === 'fresh' ? 'no-store' : 'default',
      priority: 'low',
      signal: stall.signal,
    });
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), longestStall);
    }
    return response.ok ? new Blob(chunks, { type: response.headers.get('Content-Type') ?? '' }) : undefined;
  } finally {
    clearTimeout(timer);
  }
}
