import { loadEdition } from '../../src/edition/index.ts';
import { searchFiles } from '../../src/search/files.ts';
import { fixedFiles, searchFolder } from '../../src/search/guide.ts';
import { Searcher } from '../../src/search/query/searcher.ts';
import { Shelf } from '../../src/search/query/shelf.ts';

/** A campaign's search files, by their names in the search folder. */
export async function indexOf(root: string, termsInVolume?: number) {
  const files = new Map<string, Buffer>();
  for (const { address, content } of await searchFiles(await loadEdition(root), { termsInVolume }))
    files.set(address.slice(searchFolder.length), Buffer.from(await content()));
  return files;
}

let imports = 0;

/** Each call gives a module of its own, as each page in a browser has. */
export function importCode(code: Uint8Array) {
  const named = Buffer.concat([code, Buffer.from('\n//# sourceURL=pagefind.js')]);
  const url = `data:text/javascript;base64,${named.toString('base64')}#${imports++}`;
  return import(/* @vite-ignore */ url);
}

/** Searches these files as a browser would. Those that are `stalled` never arrive. */
export function searcherOf(files: Map<string, Buffer>, stalled?: (name: string) => boolean) {
  return Searcher.open(shelfOf(files, stalled));
}

export function shelfOf(files: Map<string, Buffer>, stalled?: (name: string) => boolean) {
  return new Shelf({
    async read(name) {
      if (stalled?.(name)) await new Promise(() => {});
      const content = files.get(name);
      if (!content) throw new Error(`${name}: 404`);
      return new Uint8Array(content).buffer;
    },
    runtime: () => importCode(files.get(fixedFiles.runtime)!),
  });
}
