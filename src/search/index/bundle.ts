import type { IndexFile } from 'pagefind';
import { startPagefind } from '../runtime.ts';

/** What Pagefind made for one volume. */
export interface Bundle {
  /** By their paths, in a steady order. */
  files: Map<string, Uint8Array>;
  /** For each part of the index, by its path, a term near its start. They are in the order of those terms. */
  starts: Map<string, string>;
}

export const runtimeFile = 'pagefind.js';

/** The parts of the index are what Pagefind puts in subfolders. */
export function isPart(path: string): boolean {
  return path.includes('/');
}

/** Fragments hold what Pagefind would show as a result. They are left out, since we show the pages' own text. */
export function filesOf(made: IndexFile[]): Bundle['files'] {
  const kept = made.filter(({ path }) => !path.startsWith('fragment'));
  const named = kept.map(({ path, content }) => [path.replaceAll('\\', '/'), content] as const);
  return new Map(named.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * Finds where each part starts, by seeing which part Pagefind fetches for each of a `sample` of the terms. It replaces
 * the global `fetch`, so it needs a thread of its own.
 */
export async function startsOf(files: Bundle['files'], sample: Set<string>): Promise<Bundle['starts']> {
  const parts = [...files.keys()].filter(isPart);
  const starts = new Map<string, string>();
  if (parts.length === 1) return starts.set(parts[0]!, '');
  let term = '';
  globalThis.fetch = async (url) => {
    const path = String(url).slice(1).replace(/\?.*/, '');
    if (isPart(path)) starts.set(path, starts.size ? term : '');
    return new Response(files.get(path) as Uint8Array<ArrayBuffer>);
  };
  const instance = await startPagefind(new TextDecoder().decode(files.get(runtimeFile)), '/');
  for (term of [...sample].sort()) await instance.preload(term);
  return starts;
}
