import { storageKey } from '../client/root.ts';
import { decode, type Format } from './format.ts';

export type Trouble = 'blocked' | 'full' | 'unreadable' | 'newer';

export interface Stored<T> {
  data: T;
  /** Why `data` is not what the browser holds. */
  trouble?: Trouble;
  /** What the browser holds, where that can't be opened. */
  unopened?: string;
}

export function load<T extends object>(format: Format<T>): Stored<T> {
  let text: string | null;
  try {
    text = localStorage.getItem(storageKey(format.name));
  } catch {
    return { data: format.empty, trouble: 'blocked' };
  }
  const data = text ? decode(format, text) : format.empty;
  return typeof data === 'string' ? { data: format.empty, trouble: data, unopened: text ?? '' } : { data };
}

/** Calls now, and whenever another tab may have saved. A page that Back restores has missed any events. */
export function watchStorage(refresh: () => void): void {
  refresh();
  addEventListener('storage', refresh);
  addEventListener('pageshow', refresh);
}
