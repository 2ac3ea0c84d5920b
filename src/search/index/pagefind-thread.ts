// The thread that builds one edition's index. Pagefind's library keeps one process for all its callers in a thread,
// and only ending that process frees its memory. With a thread of its own, an edition can end it and harm no other.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { close, createIndex, type PagefindIndex } from 'pagefind';

/** A page's terms with spaces between them, or null to finish a volume. The thread answers that with its files. */
export type Message = string | null;

let index: PagefindIndex | undefined;
let page = 0;

for await (const received of on(workerData as MessagePort, 'message', { close: ['close'] })) {
  const [content] = received as [Message];
  index ??= checked(await createIndex()).index!;
  if (content === null) {
    const { files } = checked(await index.getFiles());
    await close();
    index = undefined;
    // Fragments hold what Pagefind would show as a result. We show the pages' own text instead.
    parentPort!.postMessage(files.filter(({ path }) => !path.startsWith('fragment')));
  } else {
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
