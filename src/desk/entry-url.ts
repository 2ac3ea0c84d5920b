import { extname } from 'node:path';

/** The file of this folder that a thread or a process starts from. It is JavaScript once installed, and TypeScript in a checkout. */
export function entryUrl(name: string): URL {
  return new URL(name + extname(import.meta.url), import.meta.url);
}
