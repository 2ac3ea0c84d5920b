import { fixedFiles, marks, type Guide, type Listing } from '../guide.ts';
import type { Shelf } from './shelf.ts';

/** Where a term stands in one page, counted in terms from its start. */
export interface Places {
  prose: number[];
  heading: number[];
}

export type Postings = Map<Listing, Places>;

export interface Index {
  /** The pages in which these terms stand in a row. */
  holding(terms: string[]): Promise<Postings>;
  /** The pages that have this label, each with its strength there. */
  labelled(label: string): Promise<Map<Listing, number>>;
  /** The pages that have a label with these initials. */
  initialled(initials: string): Promise<Postings>;
}

/** The part of Pagefind's runtime that is used, with the hook that the build adds. */
interface Runtime {
  useFetch(fetch: (url: string) => Promise<Response>): void;
  createInstance(options: object): {
    search(term: string): Promise<{ results: { id: string; words: number[] }[] }>;
  };
}

/** The shelf knows where the files are, so Pagefind's own base path is only a prefix to take off again. */
const basePath = '/';

export async function openIndex(guide: Guide, shelf: Shelf, loading: Promise<unknown>): Promise<Index> {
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
  // An edition with no pages has no index.
  const pagefind = guide.listings.length ? runtime.createInstance({ basePath, noWorker: true }) : undefined;
  const listings = new Map(guide.listings.map((listing) => [listing.id, listing]));

  const found = new Map<string, Promise<Map<Listing, number[]>>>();

  async function ask(term: string): Promise<Map<Listing, number[]>> {
    const results = (await pagefind?.search(term))?.results ?? [];
    if (failure) throw failure;
    return new Map(
      results.flatMap(({ id, words }) => (listings.has(id) ? [[listings.get(id)!, words]] : [])),
    );
  }

  function placesOf(term: string, field: keyof typeof marks): Promise<Map<Listing, number[]>> {
    const places = found.get(term + marks[field]) ?? ask(term + marks[field]);
    found.set(term + marks[field], places);
    return places;
  }

  async function postingsOf(term: string): Promise<Postings> {
    const [prose, heading] = await Promise.all([placesOf(term, 'prose'), placesOf(term, 'heading')]);
    const postings: Postings = new Map();
    for (const listing of [...prose.keys(), ...heading.keys()])
      postings.set(listing, { prose: prose.get(listing) ?? [], heading: heading.get(listing) ?? [] });
    return postings;
  }

  return {
    async holding(terms) {
      const [first = new Map(), ...rest] = await Promise.all(terms.map(postingsOf));
      return rest.reduce((sofar, next, index) => followedBy(sofar, next, index + 1), first);
    },
    async labelled(label) {
      return new Map([...(await placesOf(label, 'label'))].map(([listing, { length }]) => [listing, length]));
    },
    async initialled(initials) {
      const pages = await placesOf(initials, 'initials');
      return new Map([...pages].map(([listing, prose]) => [listing, { prose, heading: [] }]));
    },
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
