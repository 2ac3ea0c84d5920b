import { api, json } from '../api.ts';
import { Autosave } from './autosave.ts';

/**
 * A page's text, or the settings', while this tab has it open. It saves itself, and outlives the screen that opened
 * it. The text has `\n` line ends and no byte order mark, whatever the file has.
 */
export interface PageDocument {
  readonly file: string;
  readonly text: string;
  /** While this is so, `edit` does nothing. `<SaveNotices>` says why. */
  readonly isReadOnly: boolean;
  /** The one way to change the text. It is cheap enough for every key. */
  edit(text: string): void;
  /** Saves now, and throws if that fails. Await it before asking the server to act on the file. */
  flush(): Promise<void>;
  /** Calls back when the text or the state of saving has changed, from whatever cause. Gives the way to stop. */
  subscribe(listener: () => void): () => void;
}

/** This tab's documents, by file. */
export const documents = new Map<string, Autosave>();
const listeners = new Set<() => void>();

/** Calls back when any document changes. Gives the way to stop. */
export function onAnyDocument(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function addDocument(document: Autosave): Autosave {
  documents.set(document.file, document);
  document.subscribe(() => listeners.forEach((listener) => listener()));
  return document;
}

let recovery: Promise<unknown> = Promise.resolve();

/** No document opens until this is over. */
export function holdDocuments(until: Promise<unknown>): void {
  recovery = until.catch(() => {});
}

/** The same document for everyone in this tab who asks for that file. */
export async function openDocument(file: string): Promise<PageDocument> {
  await recovery;
  const known = documents.get(file);
  if (known) return known.sync().then(() => known);
  const found = await json(api.pages.text.$get({ query: { file } }));
  if (found.state === 'gone') {
    throw new Error(`There is no page ${file}.${found.movedTo ? ` It may now be ${found.movedTo}.` : ''}`);
  }
  const document = documents.get(file) ?? addDocument(new Autosave(file, found.text));
  if (found.state !== 'saved') document.trouble = found;
  // The file may have changed while this answer was on its way.
  document.syncSoon();
  return document;
}

/** Saves every open document, and throws if one can't be. Await it before renaming, publishing or building. */
export async function flushAll(): Promise<void> {
  await recovery;
  await Promise.all([...documents.values()].map((document) => document.isSaved || document.flush()));
}
