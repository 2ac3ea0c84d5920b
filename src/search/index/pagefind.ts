import { constants, gunzipSync } from 'node:zlib';
import { createIndex } from 'pagefind';
import { fixedFiles } from '../guide.ts';

export interface Bundle {
  /** Pagefind's id for each record's key. */
  ids: Map<string, string>;
  entry: string;
  meta: string;
  /** The runtime and the index. Pagefind's interfaces, worker and fragments are not among them. */
  files: Map<string, string | Uint8Array>;
}

/** Added to the module of Pagefind's runtime, where each line shadows a global that it has no option for. */
const hooks = [
  // It takes a part of the index that fails to load for one with no matches, and fetches one file after another.
  'let fetch;export function useFetch(given){fetch=given}',
  // It would split our terms again, by the page's language.
  'const Intl={}',
  // It waits for its own start in steps of 50 ms.
  'const setTimeout=(job)=>globalThis.setTimeout(job,2)',
].join(';\n');

/** A fifth of Pagefind's usual size, or about 6 kB, since a question needs a part for each of its words. */
const placesInPart = 4000;

/** Indexes terms that are already stemmed, so as a language for which Pagefind has no stemmer. */
export async function indexRecords(records: Iterable<{ key: string; terms: string[] }>): Promise<Bundle> {
  // Pagefind's process reads this when it starts, and has no option for it.
  process.env['PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE'] = String(placesInPart);
  const { index } = checked(await createIndex());
  if (!index) throw new Error('Pagefind made no index.');
  try {
    const added = [];
    for (const { key, terms } of records)
      added.push(index.addCustomRecord({ url: key, content: terms.join(' '), language: 'unknown' }));
    (await Promise.all(added)).forEach(checked);
    return bundleOf(checked(await index.getFiles()).files);
  } finally {
    await index.deleteIndex();
  }
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length) throw new Error(`Pagefind failed: ${response.errors.join(' ')}`);
  return response;
}

function bundleOf(made: { path: string; content: Uint8Array }[]): Bundle {
  const bundle: Bundle = { ids: new Map(), entry: '', meta: '', files: new Map() };
  const decoder = new TextDecoder();
  for (const { path, content } of made) {
    const name = path.replaceAll('\\', '/');
    const id = /^fragment\/(.+)\.pf_fragment$/.exec(name)?.[1];
    if (id) bundle.ids.set(keyIn(content), id);
    else if (name === 'pagefind-entry.json') bundle.entry = decoder.decode(content);
    else if (name === fixedFiles.runtime) bundle.files.set(name, `${decoder.decode(content)}\n${hooks}\n`);
    else if (name.endsWith('.pf_meta')) bundle.meta = gunzipSync(content).toString('latin1');
    else if (name === fixedFiles.wasm || name.endsWith('.pf_index')) bundle.files.set(name, content);
  }
  return bundle;
}

/** A fragment opens with its record's key, so the rest of it stays packed. */
function keyIn(fragment: Uint8Array): string {
  const opening = gunzipSync(fragment.subarray(0, 400), { finishFlush: constants.Z_SYNC_FLUSH });
  return /"url":"([^"]*)"/.exec(opening.toString())?.[1] ?? '';
}
