import { fixedFiles, marks, type Guide, type Listing } from '../guide.ts';
import type { Shelf } from './shelf.ts';

/** Where a term stands in one page, counted in terms from its start. */
export interface Places {
  prose: number[];
  heading: number[];
}

export type Postings = Map<Listing, Places>;

/** Finds the pages in which these terms stand in a row. */
export type Lookup = (terms: string[]) => Promise<Postings>;

/** The part of Pagefind's runtime that is used, with the hook that the build adds. */
interface Runtime {
  useFetch(fetch: (url: string) => Promise<Response>): void;
  createInstance(options: object): {
    search(term: string): Promise<{ results: { id: string; words: number[] }[] }>;
  };
}

/** The shelf knows where the files are, so Pagefind's own base path is only a prefix to take off again. */
const basePath = '/';

export async function openIndex(guide: Guide, shelf: Shelf, loading: Promise<unknown>): Promise<Lookup> {
  const [runtime] = await Promise.all([
    loading as Promise<Runtime>,
    ...[fixedFiles.wasm, ...guide.eager].map((name) => readPacked(shelf, name)),
  ]);
  let failure: unknown;
  runtime.useFetch(async (url) => {
    const name = url.slice(basePath.length);
    if (name.startsWith('pagefind-entry.json')) return new Response(guide.entry);
    try {
      return new Response(await readPacked(shelf, name));
    } catch (error) {
      failure = error;
      throw error;
    }
  });
  const pagefind = runtime.createInstance({ basePath, noWorker: true });
  const listings = new Map(guide.listings.map((listing) => [listing.id, listing]));

  async function find(term: string): Promise<Postings> {
    const postings: Postings = new Map();
    await Promise.all(
      (['prose', 'heading'] as const).map(async (field) => {
        const { results } = await pagefind.search(term + marks[field]);
        if (failure) throw failure;
        for (const { id, words } of results) {
          const listing = listings.get(id);
          if (listing)
            postings.set(listing, { prose: [], heading: [], ...postings.get(listing), [field]: words });
        }
      }),
    );
    return postings;
  }

  const found = new Map<string, Promise<Postings>>();
  function findOnce(term: string): Promise<Postings> {
    const postings = found.get(term) ?? find(term);
    found.set(term, postings);
    return postings;
  }

  return async (terms) => {
    const [first = new Map(), ...rest] = await Promise.all(terms.map(findOnce));
    return rest.reduce((sofar, next, index) => followedBy(sofar, next, index + 1), first);
  };
}

/** Some hosts answer for a missing file with a page, and a sign-in portal answers for every file. */
async function readPacked(shelf: Shelf, name: string): Promise<ArrayBuffer> {
  const bytes = await shelf.bytes(name);
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 8)));
  if (start.startsWith('\x1f\x8b') || start === 'pagefind') return bytes;
  throw new Error(`${name} is not part of a search index.`);
}

function followedBy(first: Postings, next: Postings, distance: number): Postings {
  const both: Postings = new Map();
  for (const [listing, places] of first) {
    const later = next.get(listing);
    if (!later) continue;
    const there = new Set([...later.prose, ...later.heading]);
    const isFollowed = (place: number): boolean => there.has(place + distance);
    const kept = { prose: places.prose.filter(isFollowed), heading: places.heading.filter(isFollowed) };
    if (kept.prose.length + kept.heading.length) both.set(listing, kept);
  }
  return both;
}
