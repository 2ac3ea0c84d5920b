import type { Clash } from '../../../authoring/merge.ts';
import type { Outcome, Typing } from '../../../authoring/save-text.ts';
import { api, json } from '../api.ts';
import { forgetUnsaved, keepUnsaved } from './unsaved.ts';

/** What stands in the way of saving. */
export type Trouble = Exclude<Outcome, { state: 'saved' }> | { state: 'failed'; message: string };

/** A lone change is saved at once. While typing goes on, a save follows a pause, or comes anyway after `longestMs`. */
const pauseMs = 100;
const longestMs = 600;
const retryMs = 2000;
/** A save that takes longer than this counts as failed until it is answered. */
const patienceMs = 3000;

/** Keeps one file's text in step with the disk. The server does the merging, so a save and a reload are one request. */
export class Autosave {
  trouble: Trouble | undefined;
  /** Whether the browser's copy of unsaved text would be found from another port too. */
  isKeptEverywhere = true;
  #typing: Typing;
  #listeners = new Set<() => void>();
  #queue = Promise.resolve();
  #timer: number | undefined;
  #deadline: number | undefined;
  #editedAt = -Infinity;

  constructor(file: string, base: string, text = base) {
    const writer = crypto.randomUUID().slice(0, 8);
    this.#typing = { file, base, text, writer, edit: Number(text !== base), baseEdit: 0 };
  }

  get file(): string {
    return this.#typing.file;
  }

  get text(): string {
    return this.#typing.text;
  }

  get base(): string {
    return this.#typing.base;
  }

  get isSaved(): boolean {
    return this.#typing.edit === this.#typing.baseEdit;
  }

  get isReadOnly(): boolean {
    return this.trouble?.state === 'not UTF-8';
  }

  edit = (text: string): void => {
    if (text === this.text || this.isReadOnly) return;
    this.#typing = { ...this.#typing, text, edit: this.#typing.edit + 1 };
    this.syncSoon(performance.now() - this.#editedAt > longestMs ? 0 : pauseMs);
    this.#editedAt = performance.now();
    this.#notify();
  };

  /** Replaces the text with one that was made from `base`. */
  rebase(base: string, text: string): Promise<void> {
    const { edit } = this.#typing;
    this.#typing = { ...this.#typing, base, text, baseEdit: edit, edit: edit + Number(text !== base) };
    this.#notify();
    return this.sync();
  }

  /** Settles each clash of the conflict that is on show. If the file has changed again, the new one is shown instead. */
  async settle(choose: (clash: Clash) => string): Promise<void> {
    const [shown, { text }] = [this.trouble, this];
    await this.sync();
    const now = this.trouble;
    if (shown?.state !== 'conflict' || now?.state !== 'conflict') return;
    if (shown.theirs !== now.theirs || text !== this.text) return;
    await this.rebase(
      now.theirs,
      now.parts.map((part) => (typeof part === 'string' ? part : choose(part))).join(''),
    );
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  flush = async (): Promise<void> => {
    await this.sync();
    if (this.isSaved || !this.trouble) return;
    const why = this.trouble.state === 'failed' ? this.trouble.message : 'See the notice above.';
    throw new Error(`Your changes to ${this.file} aren’t saved yet. ${why}`);
  };

  syncSoon(afterMs = pauseMs): void {
    this.#deadline ??= performance.now() + longestMs;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.sync(), Math.min(afterMs, this.#deadline - performance.now()));
  }

  /** It never throws. */
  sync(): Promise<void> {
    return (this.#queue = this.#queue.then(() => this.#exchange()));
  }

  /** Leaves a copy of any unsaved text in the browser. */
  keep(): void {
    if (!this.isSaved) this.isKeptEverywhere = keepUnsaved(this.#typing);
  }

  /** For a tab that may be about to close, and can't wait its turn. */
  leave(): void {
    if (this.isSaved) return;
    this.keep();
    api.pages.text.$put({ json: this.#typing }, { init: { keepalive: true } }).catch(() => {});
  }

  async #exchange(): Promise<void> {
    clearTimeout(this.#timer);
    this.#deadline = undefined;
    const sent = this.#typing;
    const slow = setInterval(
      () => this.#report({ state: 'failed', message: 'Questcrier isn’t answering.' }),
      patienceMs,
    );
    const outcome = await json(api.pages.text.$put({ json: sent })).catch(({ message }: Error): Trouble => {
      setTimeout(() => this.trouble?.state === 'failed' && this.syncSoon(), retryMs);
      return { state: 'failed', message };
    });
    clearInterval(slow);

    const isLatest = sent === this.#typing;
    if (outcome.state === 'saved' && !isLatest) {
      // What was merged in comes with the next answer, since newer typing was made from the text as it was sent.
      if (this.#typing.base === sent.base)
        this.#typing = { ...this.#typing, base: sent.text, baseEdit: sent.edit };
    } else if (outcome.state === 'saved' || (outcome.state === 'not UTF-8' && this.isSaved)) {
      this.#typing = { ...sent, base: outcome.text, text: outcome.text, baseEdit: sent.edit };
    }
    this.#report(outcome.state === 'saved' ? undefined : outcome);
  }

  #report(trouble: Trouble | undefined): void {
    this.trouble = trouble;
    if (trouble && !this.isSaved) this.keep();
    else forgetUnsaved(this.#typing.writer);
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
