import * as routes from '../../../base/routes.ts';
import { toHex } from '../../seal/cipher.ts';
import { isPage, nameOfFile, revisionLength, stampedRevision, type Inventory } from '../inventory.ts';

declare const self: ServiceWorkerGlobalScope;

export const root = new URL(self.registration.scope);

export interface ListedFile {
  /** Its address without the first slash. */
  name: string;
  revision: string;
  size: number;
  /** The URL that it is saved under. Each revision has its own, so two editions share only what is the same in both. */
  key: string;
  isEssential: boolean;
  isOptional: boolean;
}

/** The files of one build of the site, by name. */
export interface Edition {
  revision: string;
  inventory: Inventory;
  files: Map<string, ListedFile>;
}

export function editionOf({ revision, inventory }: Omit<Edition, 'files'>): Edition {
  const optional = new Set(inventory.optional);
  const files = inventory.files.map(([name, revision, size], index): [string, ListedFile] => {
    const key = `${urlOf(name)}?revision=${revision}`;
    const isEssential = index < inventory.essential;
    return [name, { name, revision, size, key, isEssential, isOptional: optional.has(name) }];
  });
  return { revision, inventory, files: new Map(files) };
}

export function urlOf(name: string): string {
  return root.href + name.split('/').map(encodeURIComponent).join('/');
}

/** Nothing for a URL outside the site's folder, or one that no file could have. */
export function nameOf(url: string): string | undefined {
  if (!url.startsWith(root.href)) return undefined;
  const path = nameOfFile(new URL(url).pathname.slice(root.pathname.length));
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

export function namesOf(urls: string[]): string[] {
  return urls.flatMap((url) => nameOf(url) ?? []);
}

/** Whether a file is in one of the folders of `routes.ts`. */
export function isIn(folder: string, name: string): boolean {
  return `/${name}`.startsWith(folder);
}

export function isSearchFile(name: string): boolean {
  return isIn(routes.searchFiles, name);
}

/** Whether a change to the file would change its name. */
export function isImmutable(name: string): boolean {
  return isIn(routes.bundle, name) || isIn(routes.media, name);
}

/** Which revision of a file these bytes are: by its stamp for a page, and otherwise by its hash. */
export async function revisionOf(name: string, body: Blob): Promise<string> {
  const stamped = isPage(name) && stampedRevision(name, await body.text());
  if (stamped) return stamped;
  return toHex(await crypto.subtle.digest('SHA-256', await body.arrayBuffer())).slice(0, revisionLength);
}
