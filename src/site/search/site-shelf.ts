import { Shelf } from '../../search/query/shelf.ts';
import { download, importRuntime } from './download.ts';

export function siteShelf(failures: number): Shelf {
  return new Shelf({
    read: (name) => download(name, failures),
    runtime: (copy) => importRuntime(failures, copy),
  });
}

/** This module is small and arrives first, so the index is on its way while the rest of the script loads. */
export const firstShelf = siteShelf(0);

const typed = document.querySelector<HTMLInputElement>('.search-form [name=q]')?.value;
// A failure is reported by the search that meets it.
firstShelf.anticipate(typed || (new URLSearchParams(location.search).get('q') ?? '')).catch(() => {});
