import { fileNameOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import type { MadeFile } from '../catalogue.ts';
import { isForTheHost, otherNotFound } from '../public.ts';
import { essentials } from './essentials.ts';
import {
  inventoryName,
  nameOfFile,
  pointerName,
  revisionLength,
  type Inventory,
  type Pointer,
} from './inventory.ts';
import { revisionOf } from './stamp.ts';

const notFoundPages = [fileNameOf(routes.notFound), otherNotFound];

/** The inventory of these files and the pointer to it. `read` gives the text of one of the files. */
export function inventoryFiles(
  listed: MadeFile[],
  edition: Edition,
  read: (path: string) => string,
): [name: string, text: string][] {
  const files = new Map<string, Inventory['files'][number]>();
  const optional: string[] = [];
  for (const { path, size, sha256, revision = sha256.slice(0, revisionLength), isOptional } of listed) {
    if (/(^|\/)\./.test(path) || isForTheHost(path) || notFoundPages.includes(path)) continue;
    const name = nameOfFile(path);
    files.set(`/${name}`, [name, revision, size]);
    if (isOptional) optional.push(name);
  }

  const sizes = new Map([...files].map(([address, [, , size]]) => [address, size]));
  const first = essentials((address) => read(fileNameOf(address)), sizes, edition);
  const inventory = JSON.stringify({
    files: [...new Set([...first, ...files.keys()])].map((address) => files.get(address)!),
    essential: first.size,
    optional,
    latest: edition.series
      .map(({ issues }) => issues.at(-1)!)
      .map(({ address, title }) => ({ name: address.slice(1), title })),
  } satisfies Inventory);
  const pointer: Pointer = { revision: revisionOf(inventory) };
  return [
    [inventoryName, inventory],
    [pointerName, JSON.stringify(pointer)],
  ];
}
