import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import pLimit from 'p-limit';
import { catalogueEntry, type CatalogueEntry } from '../catalogue.ts';
import { derive, type Bytes, type Hex } from './cipher.ts';
import { contentKey, seal } from './encrypt.ts';
import { isPacked, pieceName, pieceSize } from './format.ts';

/** A file's path on the disk, or its bytes. */
export type Source = string | Bytes;

export function bytesOf(source: Source): Bytes {
  return typeof source === 'string' ? readFileSync(source) : source;
}

/** The site's folder that sealed files are written into, and the campaign's secret. */
export interface Target {
  folder: string;
  secret: Hex;
}

export interface SealedPiece {
  key: Hex;
  written: CatalogueEntry;
}

/** Enough that the wait for Web Crypto is never idle. */
const filesAtOnce = 8;

export async function sealPiece(
  { folder, secret }: Target,
  piece: Bytes,
  type: string,
): Promise<SealedPiece> {
  // The key comes from the very bytes that it seals, since another version of zlib may pack them otherwise.
  const content = isPacked(type) ? deflateSync(piece) : piece;
  const key = contentKey(secret, content);
  const derived = await derive(key);
  const [name, sealed] = [pieceName(derived), seal(derived, content)];
  writeFileSync(join(folder, name), sealed);
  return { key, written: catalogueEntry(name, sealed) };
}

/** Gives the pieces of each file. */
export function sealBatch(
  target: Target,
  files: { source: Source; type: string }[],
): Promise<SealedPiece[][]> {
  return pLimit(filesAtOnce).map(files, async ({ source, type }) => {
    const [content, pieces] = [bytesOf(source), [] as SealedPiece[]];
    for (let start = 0; start < content.length; start += pieceSize)
      pieces.push(await sealPiece(target, content.subarray(start, start + pieceSize), type));
    return pieces;
  });
}
