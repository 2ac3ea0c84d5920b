import { storageKey } from '../client/root.ts';
import { encode, type Format } from './format.ts';
import { load, type Stored } from './load.ts';

/** It may be run again on newer data, so it throws no dice and makes no ids. */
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

  /** Writes only if there are changes, and never over what it can't open. */
  sync(): Stored<T> {
    const stored = this.withChanges();
    return stored.trouble || this.unsaved.length === 0 ? stored : this.write(stored.data);
  }

  change(change: Change<T>): Stored<T> {
    this.unsaved.push(change);
    return this.sync();
  }

  /** Writes even over what it can't open, which only the player may ask for. */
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
      return { data, trouble: (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked' };
    }
    this.unsaved = [];
    return { data };
  }
}
