import { BrokenSeal } from '../../seal/format.ts';
import { inventoryName, pointerName, type Pointer } from '../inventory.ts';
import { download, sources, type Source } from './download.ts';
import { editionOf, revisionOf, type Edition, type ListedFile } from './files.ts';
import { fetchForReader } from './sealed/fetch.ts';

/** The host answered, but not with the file that the inventory lists. It is being deployed to, or has an old copy. */
export class WrongFile extends Error {}

/** The host answered, but has no site here that this device may read. */
export class NoSite extends WrongFile {}

/** The edition that is published now. If that is the `known` one, it costs a few bytes. */
export async function fetchEdition(known?: Edition): Promise<Edition> {
  const pointer = await fetchBody(pointerName, 'fresh');
  if (!pointer) throw new NoSite();
  const { revision }: Pointer = JSON.parse(await pointer.text());
  if (revision === known?.revision) return known;
  const body = await fetchFile({ name: inventoryName, revision });
  return editionOf({ revision, inventory: JSON.parse(await body.text()) });
}

/** Exactly this revision of a file. Caches on the way are tried first, since they often have it. */
export async function fetchFile({ name, revision }: Pick<ListedFile, 'name' | 'revision'>): Promise<Blob> {
  for (const source of sources) {
    const body = await fetchBody(name, source);
    if (body && (await revisionOf(name, body)) === revision) return body;
  }
  throw new WrongFile(name);
}

/** Nothing if the host answers with an error. */
async function fetchBody(name: string, source: Source): Promise<Blob | undefined> {
  const response = await fetchForReader(name, {
    isFresh: source === 'fresh',
    priority: 'low',
    inTheClear: () => download(name, source, 'low'),
  }).catch((error: unknown) => {
    if (!(error instanceof BrokenSeal)) throw error;
  });
  return response?.ok ? response.blob() : undefined;
}
