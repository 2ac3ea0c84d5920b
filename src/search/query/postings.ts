import { fixedFiles, marks, signature, type Guide, type Listing, type Volume } from '../guide.ts';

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
  createInstance(options: object): Instance;
}

interface Instance {
  search(term: string): Promise<{ results: { id: string; words: number[] }[] }>;
}

/** The shelf knows where the files are, so Pagefind's own base path is only a prefix to take off again. */
const basePath = '/';

export async function openIndex(
  guideLoading: Promise<Guide>,
  importRuntime: (copy: number) => Promise<unknown>,
  read: (name: string) => Promise<ArrayBuffer>,
): Promise<Index> {
  // Pagefind has no way to report that its WebAssembly failed, so it is started only once that is here.
  const [guide, first, wasm] = await Promise.all([
    guideLoading,
    importRuntime(0) as Promise<Runtime>,
    read(fixedFiles.wasm).then(unpack),
  ]);
  let failure: unknown;

  /** The runtime's module holds one index, so each further volume has a copy of its own. */
  async function start({ entry, meta }: Volume, number: number): Promise<Instance> {
    const runtime = number === 0 ? first : ((await importRuntime(number)) as Runtime);
    runtime.useFetch(async (url) => {
      const name = url.slice(basePath.length);
      if (name.startsWith('pagefind-entry.json')) return new Response(entry);
      if (name.endsWith('.pf_meta'))
        return new Response(new Uint8Array(meta.length).map((_, at) => meta.charCodeAt(at)));
      if (name === fixedFiles.wasm) return new Response(wasm);
      try {
        return new Response(await read(name).then(unpack));
      } catch (error) {
        failure = error;
        throw error;
      }
    });
    return runtime.createInstance({ basePath, noWorker: true });
  }

  // An edition with no pages has no index.
  const volumes = await Promise.all(guide.listings.length ? guide.volumes.map(start) : []);
  const listings = new Map(guide.listings.map((listing) => [listing.id, listing]));

  const found = new Map<string, Promise<Map<Listing, number[]>>>();

  async function ask(term: string): Promise<Map<Listing, number[]>> {
    const answers = await Promise.all(volumes.map((volume) => volume.search(term)));
    if (failure) throw failure;
    const places = new Map<Listing, number[]>();
    for (const { id, words } of answers.flatMap(({ results }) => results)) {
      const listing = listings.get(id);
      if (listing) places.set(listing, words);
    }
    return places;
  }

  function placesOf(term: string, field: keyof typeof marks): Promise<Map<Listing, number[]>> {
    const places = found.get(term + marks[field]) ?? ask(term + marks[field]);
    found.set(term + marks[field], places);
    return places;
  }

  async function postingsOf(term: string): Promise<Postings> {
    const [prose, heading] = await Promise.all([placesOf(term, 'prose'), placesOf(term, 'heading')]);
    const postings: Postings = new Map();
    prose.forEach((places, listing) => postings.set(listing, { prose: places, heading: [] }));
    heading.forEach((places, listing) =>
      postings.set(listing, { prose: prose.get(listing) ?? [], heading: places }),
    );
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

/**
 * The browser unpacks a file faster than Pagefind would. That also catches one that was cut short, or a page
 * that a host or a sign-in portal sent in its place.
 */
async function unpack(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  const wasUnpackedByHost = new TextDecoder().decode(bytes.slice(0, signature.length)) === signature;
  if (wasUnpackedByHost) return bytes;
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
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
