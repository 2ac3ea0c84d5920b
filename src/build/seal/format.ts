import * as routes from '../../base/routes.ts';
import { derive, fromHex, toHex, unseal, type Bytes, type Derived, type Hex } from './cipher.ts';

// What a build publishes for its readers, and how it is opened. The build and the service worker both import this.

export const sealedFolder = routes.door.slice(1);
export const listsName = routes.sealedLists.slice(1);

/** The one sealed file that has a known name. */
export interface Lists {
  isPrivate: boolean;
  /** The key of each reader's list, sealed with the reader's key and filed under that key's name. */
  lists: Record<Hex, Hex>;
}

/** A file as the worker names it, and the keys of its pieces. */
export type SealedFile = [name: string, type: string, size: number, keys: Hex[]];

/** On a public site, it has only the files that are not the same for everyone. */
export interface ReaderList {
  reader: string;
  files: SealedFile[];
}

/** Files are sealed in pieces of this many bytes, so that a recording plays from any point before it has all come. */
export const pieceSize = 2 ** 20;

export const listType = 'application/json';

/** A host can't compress what is sealed, so such files are deflated first. */
export function isPacked(type: string): boolean {
  return /^text\/|json|xml|javascript|wasm/.test(type);
}

export function pieceName({ name }: Derived): string {
  return `${sealedFolder}${name}.bin`;
}

/** The content of a piece of a file of this type. Nothing if the piece is not the one that the key is for. */
export async function openPiece(key: Derived, type: string, sealed: Bytes): Promise<Bytes | undefined> {
  const content = await unseal(key, sealed);
  if (!content || !isPacked(type)) return content;
  const unpacked = new Blob([content]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** What the host sent is not what the build made. */
export class BrokenSeal extends Error {}

/** The key of a reader's list. Nothing if the site has none for this reader's key. */
export async function listKeyFor(readerKey: Hex, { lists }: Lists): Promise<Hex | undefined> {
  const key = await derive(readerKey);
  const sealed = lists[key.name];
  if (sealed === undefined) return undefined;
  const listKey = await unseal(key, fromHex(String(sealed)));
  if (!listKey) throw new BrokenSeal(listsName);
  return toHex(listKey);
}
