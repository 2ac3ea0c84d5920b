import { api, json } from '../api.ts';
import { onEvent } from '../events.ts';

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
  readonly status: string;
}

const open = new Map<string, PageDocument>();

/** The same document for everyone in this tab who asks for that file. */
export async function openDocument(file: string): Promise<PageDocument> {
  let { text: base } = await json(api.pages.text.$get({ query: { file } }));
  if (open.has(file)) return open.get(file)!;
  const listeners = new Set<() => void>();
  const notify = (): void => listeners.forEach((listener) => listener());
  let saving = Promise.resolve();
  let timer: number | undefined;
  async function save(): Promise<void> {
    const { text } = document;
    try {
      const saved = await json(api.pages.text.$put({ json: { file, base, text } }));
      if (document.text === text) base = document.text = saved.text;
      else base = text;
      document.status = 'Saved';
    } catch (error) {
      document.status = `Not saved. ${(error as Error).message}`;
      throw error;
    } finally {
      notify();
    }
  }
  const saveSoon = (): void => {
    timer ??= window.setTimeout(() => ((timer = undefined), document.flush().catch(() => {})), 300);
  };
  const document = {
    file,
    text: base,
    isReadOnly: false,
    status: 'Saved',
    edit(text: string) {
      if (text === document.text) return;
      Object.assign(document, { text, status: 'Saving…' });
      saveSoon();
      notify();
    },
    flush: () => (saving = saving.then(save, save)),
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  onEvent((event) => event.type === 'changed' && event.files.includes(file) && saveSoon());
  open.set(file, document);
  return document;
}

/** Saves every open document, and throws if one can't be. Await it before renaming, publishing or building. */
export async function flushAll(): Promise<void> {
  await Promise.all([...open.values()].map((document) => document.flush()));
}
