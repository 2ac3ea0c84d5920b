import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyIn } from '../../src/base/door.ts';
import { derive } from '../../src/build/seal/cipher.ts';
import { listKeyFor, listsName, listType, openPiece, pieceName } from '../../src/build/seal/format.ts';
import { invite } from '../../src/publishing/invite.ts';

/** Invites a reader, and gives their key. */
export function keyFor(root: string, name: string, changes?: Parameters<typeof invite>[2]) {
  return keyIn(invite(root, name, changes).link)!;
}

/** All that a key opens of a built site, by address without its first slash. Nothing if it opens nothing. */
export async function openSealed(folder: string, key: string) {
  const read = (name: string) => readFileSync(join(folder, name));
  async function open(pieceKey: string, type: string) {
    const key = await derive(pieceKey);
    const content = await openPiece(key, type, read(pieceName(key)));
    if (!content) throw new Error('A piece was refused.');
    return Buffer.from(content);
  }
  const listKey = await listKeyFor(key, JSON.parse(read(listsName).toString()));
  if (!listKey) return undefined;
  const list = JSON.parse((await open(listKey, listType)).toString());
  const files = new Map<string, Buffer>();
  const keys: string[] = [listKey];
  for (const [name, type, , own] of list.files) {
    files.set(name, Buffer.concat(await Promise.all(own.map((key: string) => open(key, type)))));
    keys.push(...own);
  }
  return { reader: list.reader as string, files, keys };
}
