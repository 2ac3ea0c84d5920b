import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { lookup } from 'mrmime';
import { obtain } from '../../base/lazy.ts';
import { catalogueEntry, type CatalogueEntry } from '../catalogue.ts';
import { nameOfFile } from '../offline/inventory.ts';
import { contentKey, fromHex, nameFor, seal, toHex, type Bytes, type Hex } from './cipher.ts';
import {
  isPacked,
  listType,
  pieceName,
  pieceSize,
  sealedFolder,
  type ReaderList,
  type SealedFile,
} from './format.ts';

export interface Sealer {
  /** Content that it has met before, under any name and for any reader, is not read again. */
  sealFile(file: CatalogueEntry, read: () => Bytes): Promise<SealedFile>;
  /** Gives the reader's entry in `Lists`. */
  sealList(list: ReaderList, readerKey: Hex): Promise<[name: Hex, sealed: Hex]>;
  written: CatalogueEntry[];
}

function typeOf(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

/** Writes sealed files into a site's folder. */
export function createSealer(folder: string, secret: Hex): Sealer {
  mkdirSync(join(folder, sealedFolder), { recursive: true });
  const keysOf = new Map<string, Promise<Hex[]>>();
  const written: CatalogueEntry[] = [];

  async function sealPiece(piece: Bytes, type: string): Promise<Hex> {
    // The key comes from the very bytes that it seals, since another version of zlib may pack them otherwise.
    const content = isPacked(type) ? await promisify(deflate)(piece) : piece;
    const key = await contentKey(secret, content);
    const [name, sealed] = await Promise.all([pieceName(key), seal(key, content)]);
    writeFileSync(join(folder, name), sealed);
    written.push(catalogueEntry(name, sealed));
    return key;
  }

  async function sealPieces(content: Bytes, type: string): Promise<Hex[]> {
    const keys: Hex[] = [];
    for (let start = 0; start < content.length; start += pieceSize)
      keys.push(await sealPiece(content.subarray(start, start + pieceSize), type));
    return keys;
  }

  return {
    written,
    async sealFile({ path, size, sha256 }, read) {
      const type = typeOf(path);
      const keys = obtain(keysOf, `${sha256} ${isPacked(type)}`, () => sealPieces(read(), type));
      return [nameOfFile(path), type, size, await keys];
    },
    async sealList(list, readerKey) {
      const listKey = await sealPiece(Buffer.from(JSON.stringify(list)), listType);
      return [await nameFor(readerKey), toHex(await seal(readerKey, fromHex(listKey)))];
    },
  };
}
