// The thread that builds one edition's index. Pagefind's library keeps one process for all its callers in a thread,
// and only ending that process frees its memory. With a thread of its own, an edition can end it and harm no other.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { close, createIndex, type PagefindIndex } from 'pagefind';
import { filesOf, startsOf, type Bundle } from './bundle.ts';

/** A page's terms with spaces between them, or null to finish a volume. The thread answers that with its `Bundle`. */
export type Message = string | null;

/** One term in this many is sampled, which gives some thirty for each part of the index. */
const sampling = 250;

const sample = new Set<string>();
let terms = 0;
let isFirstVolume = true;
let index: PagefindIndex | undefined;
let page = 0;

for await (const received of on(workerData as MessagePort, 'message', { close: ['close'] })) {
  const [content] = received as [Message];
  index ??= checked(await createIndex()).index!;
  if (content === null) {
    const files = filesOf(checked(await index.getFiles()).files);
    await close();
    index = undefined;
    const bundle: Bundle = { files, starts: isFirstVolume ? await startsOf(files, sample) : new Map() };
    isFirstVolume = false;
    parentPort!.postMessage(bundle);
  } else {
    if (isFirstVolume) for (const term of content.split(' ')) if (terms++ % sampling === 0) sample.add(term);
    const number = String(page++);
    // The terms are already stemmed, so they are given in no language, for which Pagefind has no stemmer.
    checked(
      await index.addCustomRecord({ url: number, content, language: 'unknown', sort: { page: number } }),
    );
  }
}

function checked<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length) throw new Error(`Pagefind failed: ${response.errors.join(' ')}`);
  return response;
}
