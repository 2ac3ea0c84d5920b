import { storageKey } from '../client/root.ts';
import { decode, type Format } from './format.ts';

export type StorageProblem = 'blocked' | 'full' | 'unreadable' | 'newer';

export interface Stored<T> {
  data: T;
  /** Why `data` is not what the browser holds. */
  problem?: StorageProblem;
  /** What the browser holds, where that can't be opened. */
  unreadable?: string;
}

export function load<T extends object>(format: Format<T>): Stored<T> {
  let text: string | null;
  try {
    text = localStorage.getItem(storageKey(format.name));
  } catch {
    return { data: format.empty, problem: 'blocked' };
  }
  const data = text ? decode(format, text) : format.empty;
  return typeof data === 'string' ? { data: format.empty, problem: data, unreadable: text ?? '' } : { data };
}

/** Calls `refresh` now, when another tab saves, and when Back restores this page. */
export function watchStorage(refresh: () => void): void {
  refresh();
  addEventListener('storage', refresh);
  addEventListener('pageshow', refresh);
}
