// The thread that builds one edition's index. Pagefind's library keeps one process for all its callers in a thread,
// and only ending that process frees its memory. With a thread of its own, an edition can end it and harm no other.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { close, createIndex, type PagefindIndex } from 'pagefind';
import { languageOf } from '../language/language.ts';
import { suffixes } from '../term-format.ts';
import { filesOf, startsOf, type Bundle } from './bundle.ts';
import type { SearchablePage } from './pages.ts';
import { termWriter } from './terms.ts';
import type { Uses } from './vocabulary.ts';

/** Its text is JSON, which crosses to a thread far more quickly than objects do. */
export type SentPage = Omit<SearchablePage, 'text'> & { text: string };

export interface Job {
  /** Brings each `SentPage`, and then closes. */
  pages: MessagePort;
  lang: string;
  termsInVolume: number;
}

/** The thread's answer. */
export interface Index {
  volumes: Bundle[];
  /** Each page's count of terms. */
  lengths: number[];
  uses: Uses;
}

/** One term in this many is sampled, which gives some thirty for each part of the index. */
const sampling = 250;

const { pages, lang, termsInVolume } = workerData as Job;
const writer = termWriter(languageOf(lang));
const volumes: Bundle[] = [];
const lengths: number[] = [];
const sample = new Set<string>();
let volume: PagefindIndex | undefined;
let count = 0;

for await (const [page] of on(pages, 'message', { close: ['close'] }) as AsyncIterable<[SentPage]>) {
  await add(writer.termsOf({ ...page, text: JSON.parse(page.text) }));
  if (count >= termsInVolume) await finishVolume();
}
if (volume) await finishVolume();
parentPort!.postMessage({ volumes, lengths, uses: writer.uses() } satisfies Index);

async function add(terms: string[]): Promise<void> {
  const number = String(lengths.push(terms.length) - 1);
  // Every page must be in the index, and Pagefind leaves out one that has no words.
  const words = terms.length ? terms : [suffixes.prose.repeat(2)];
  for (const word of words) if (count++ % sampling === 0 && volumes.length === 0) sample.add(word);
  volume ??= checked(await createIndex()).index!;
  // The terms are already stemmed, so they are given in no language, for which Pagefind has no stemmer.
  const record = { url: number, content: words.join(' '), language: 'unknown', sort: { page: number } };
  checked(await volume.addCustomRecord(record));
}

async function finishVolume(): Promise<void> {
  const files = filesOf(checked(await volume!.getFiles()).files);
  await close();
  [volume, count] = [undefined, 0];
  volumes.push({ files, starts: volumes.length === 0 ? await startsOf(files, sample) : new Map() });
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length) throw new Error(`Pagefind failed: ${response.errors.join(' ')}`);
  return response;
}
