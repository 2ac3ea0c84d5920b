import { storageKey } from '../client/root.ts';
import { encode, type Format } from './format.ts';
import { load, type Stored } from './load.ts';

/** An edit to stored data. It must be pure, because an unsaved one is applied again to newer data. */
export type Change<T> = (data: T) => T;

/**
 * Makes each change to what the browser holds at that moment, so that two tabs never undo each other's work.
 * Changes that can't be saved are kept for as long as the page is open, and saved with the next one that can.
 */
export class Store<T extends object> {
  private readonly format: Format<T>;
  private unsaved: Change<T>[] = [];

  constructor(format: Format<T>) {
    this.format = format;
  }

  /** Reads the data, and saves any unsaved changes. It never writes over data that it can't read. */
  sync(): Stored<T> {
    const stored = this.withChanges();
    return stored.problem || this.unsaved.length === 0 ? stored : this.write(stored.data);
  }

  change(change: Change<T>): Stored<T> {
    this.unsaved.push(change);
    return this.sync();
  }

  /** Saves even over unreadable data. Call it only when the player has agreed. */
  replace(): Stored<T> {
    return this.write(this.withChanges().data);
  }

  private withChanges(): Stored<T> {
    const stored = load(this.format);
    return { ...stored, data: this.unsaved.reduce((data, change) => change(data), stored.data) };
  }

  private write(data: T): Stored<T> {
    try {
      localStorage.setItem(storageKey(this.format.name), encode(this.format, data));
    } catch (error) {
      return { data, problem: (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked' };
    }
    this.unsaved = [];
    return { data };
  }
}
