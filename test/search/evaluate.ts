// How often the right page comes first, for our search and for stock Pagefind on the same pages.
//   node test/search/evaluate.ts CAMPAIGN QUERIES.json... [--misses]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as pagefind from 'pagefind';
import { build } from '../../src/build/build.ts';
import { placeOf, type Query } from './labels.ts';
import { indexOf, searcherOf } from './support.ts';

type Engine = (query: string) => Promise<string[]>;

/** Pagefind as it comes, given the `<main>` of just the pages that we search, so no index page competes. */
async function stockEngine(root: string, addresses: string[]): Promise<Engine> {
  const scratch = mkdtempSync(join(tmpdir(), 'questcrier-'));
  const out = join(scratch, 'site');
  let pages: { url: string; content: string }[];
  try {
    await build({ root, out });
    pages = addresses.map((url) => ({ url, content: readFileSync(join(out, url, 'index.html'), 'utf8') }));
  } finally {
    rmSync(scratch, { recursive: true });
  }
  const { index } = await pagefind.createIndex({ rootSelector: 'main' });
  for (const page of pages) await index!.addHTMLFile(page);
  const { files } = await index!.getFiles();
  const fileAt = (url: string) => files.find(({ path }) => `/${path}` === url.split('?')[0])!.content;
  const { fetch } = globalThis;
  globalThis.fetch = async (url, options) =>
    String(url).startsWith('/') ? new Response(new Uint8Array(fileAt(String(url)))) : fetch(url, options);
  const runtime = await import(
    `data:text/javascript;base64,${Buffer.from(fileAt('/pagefind.js')).toString('base64')}`
  );
  const stock = runtime.createInstance({ basePath: '/' });
  return async (query) => {
    const { results } = await stock.search(query);
    return Promise.all(results.slice(0, 3).map(async (result) => (await result.data()).raw_url));
  };
}

async function score(engine: Engine, queries: Query[], showMisses: boolean) {
  const places: number[] = [];
  for (const query of queries) {
    const found = await engine(query.q);
    const place = placeOf(query, found);
    if (showMisses && place > 1)
      console.log(`"${query.q}" wants ${query.expect}, and got`, found.slice(0, 3));
    places.push(place);
  }
  const within = (most: number, kind?: string) => {
    const asked = places.filter((_, index) => !kind || queries[index]!.kind === kind);
    return `${asked.filter((place) => place <= most).length}/${asked.length}`;
  };
  const kinds = [...new Set(queries.map(({ kind }) => kind))].map((kind) => [kind, within(1, kind)]);
  return { first: within(1), 'first three': within(3), ...Object.fromEntries(kinds) };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' } },
});
const [root, ...queryFiles] = positionals.map((path) => resolve(path));
if (!root || !queryFiles.length) {
  console.error('Usage: node test/search/evaluate.ts CAMPAIGN QUERIES.json... [--misses]');
  process.exit(2);
}

const searcher = await searcherOf(await indexOf(root));
const ours: Engine = async (query) => (await searcher.search(query)).found.map(({ address }) => address);
const today = searcher.guide.listings.filter(({ past }) => !past).map(({ address }) => address);
const stock = await stockEngine(root, today);
for (const file of queryFiles) {
  const queries: Query[] = JSON.parse(readFileSync(file, 'utf8'));
  console.log(basename(file));
  console.table({
    Questcrier: await score(ours, queries, Boolean(values.misses)),
    'Stock Pagefind': await score(stock, queries, false),
  });
}
// The search's worker would wait for more queries.
process.exit();
