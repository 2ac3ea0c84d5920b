import { constants, gunzipSync } from 'node:zlib';
import { close, createIndex } from 'pagefind';
import { fixedFiles, signature, type Volume } from '../guide.ts';

export interface Bundle {
  /** Pagefind's id for each record's key. */
  ids: Map<string, string>;
  volumes: Volume[];
  /** The runtime and the index. Pagefind's interfaces, worker and fragments are not among them. */
  files: Map<string, string | Uint8Array>;
}

/** Added to the module of Pagefind's runtime, where each line shadows a global that it has no option for. */
const hooks = [
  // It takes a part of the index that fails to load for one with no matches, and fetches one file after another.
  'let fetch;export function useFetch(given){fetch=given}',
  // It would split our terms again, by the page's language. With no function here it would throw and catch
  // for every term, which costs more than the search does.
  'const Intl={getCanonicalLocales:()=>[]}',
  // It waits for its own start in steps of 50 ms.
  'const setTimeout=(job)=>globalThis.setTimeout(job,2)',
].join(';\n');

/** A fifth of Pagefind's usual size, or about 6 kB, since a question needs a part for each of its words. */
const placesInPart = 4000;

/** Pagefind takes nearly a gigabyte of memory for this many terms, which are about 2,500 pages. */
const usualVolume = 1_250_000;

interface PageRecord {
  key: string;
  terms: string[];
}

export interface Indexing {
  termsInVolume?: number;
  /** Called once Pagefind has work to get on with in its own process. */
  whenBusy?(): void;
}

let underWay = 0;

/** Indexes terms that are already stemmed, so as a language for which Pagefind has no stemmer. */
export async function indexRecords(
  records: Iterable<PageRecord>,
  { termsInVolume = usualVolume, whenBusy }: Indexing,
): Promise<Bundle> {
  // Pagefind's process reads this when it starts, and has no option for it.
  process.env['PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE'] = String(placesInPart);
  const bundle: Bundle = { ids: new Map(), volumes: [], files: new Map() };
  const pending = records[Symbol.iterator]();
  let next = pending.next();
  // Even with no pages Pagefind runs once, for its runtime.
  do {
    underWay++;
    try {
      const { index } = checked(await createIndex());
      if (!index) throw new Error('Pagefind made no index.');
      const added = [];
      for (let room = termsInVolume; room > 0 && !next.done; next = pending.next()) {
        const { key, terms } = next.value;
        room -= terms.length;
        added.push(index.addCustomRecord({ url: key, content: terms.join(' '), language: 'unknown' }));
      }
      whenBusy?.();
      // Pagefind takes requests in turn, so it can get on with the files however busy we are.
      const [made, ...replies] = await Promise.all([index.getFiles(), ...added]);
      replies.forEach(checked);
      addVolume(bundle, checked(made).files);
    } finally {
      // Its process would otherwise hold on to the memory.
      if (--underWay === 0) await close();
    }
  } while (!next.done);
  return bundle;
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length) throw new Error(`Pagefind failed: ${response.errors.join(' ')}`);
  return response;
}

function addVolume(bundle: Bundle, made: { path: string; content: Uint8Array }[]): void {
  const volume: Volume = { entry: '', meta: '', parts: [] };
  const decoder = new TextDecoder();
  for (const { path, content } of made) {
    const name = path.replaceAll('\\', '/');
    const id = /^fragment\/(.+)\.pf_fragment$/.exec(name)?.[1];
    if (id) bundle.ids.set(keyIn(content), id);
    else if (name === 'pagefind-entry.json') volume.entry = decoder.decode(content);
    else if (name === fixedFiles.runtime) bundle.files.set(name, `${decoder.decode(content)}\n${hooks}\n`);
    else if (name.endsWith('.pf_meta')) volume.meta = gunzipSync(content).toString('latin1');
    else if (name === fixedFiles.wasm || name.endsWith('.pf_index')) bundle.files.set(name, content);
    if (name.endsWith('.pf_index')) volume.parts.push([firstTermIn(content), name]);
  }
  volume.parts.sort(([a], [b]) => (a < b ? -1 : 1));
  bundle.volumes.push(volume);
}

/** Unpacks only the start of one of Pagefind's files. */
function openingOf(file: Uint8Array): Buffer {
  return gunzipSync(file.subarray(0, 400), { finishFlush: constants.Z_SYNC_FLUSH }).subarray(
    signature.length,
  );
}

function keyIn(fragment: Uint8Array): string {
  return /"url":"([^"]*)"/.exec(openingOf(fragment).toString())?.[1] ?? '';
}

/** A part is CBOR. Its first term is the first short string to open a short list. */
function firstTermIn(part: Uint8Array): string {
  const bytes = openingOf(part);
  const at = bytes.toString('latin1').search(/(?<=[\x82-\x84])[\x61-\x77]/);
  return at < 0 ? '' : bytes.toString('utf8', at + 1, at + 1 + bytes[at]! - 0x60);
}
