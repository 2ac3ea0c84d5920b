import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileNameOf } from '../../base/address.ts';
import { writeWithFolder } from '../../base/folders.ts';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { writeCatalogue, type MadeFile } from '../catalogue.ts';
import { isForTheHost, otherNotFound } from '../public.ts';
import type { Sources } from '../sources.ts';
import { derive, fromHex, toHex, type Hex } from './cipher.ts';
import { addInventory, contentsReader, inMemory, type Contents } from './contents.ts';
import { doorPage } from './door/page.ts';
import { waysToTheDoor } from './door/ways.ts';
import { seal } from './encrypt.ts';
import { listsName, listType, sealedFolder, type Lists, type ReaderList } from './format.ts';
import { marksOf } from './marks.ts';
import type { Sealing } from './plan.ts';
import { sealFiles } from './seal-files.ts';
import { bytesOf, sealPiece } from './sealer.ts';

/** Everyone's finished site. `known` are its files as `finishSite` gave them. */
export interface FinishedSite {
  folder: string;
  known: MadeFile[];
  sources: Sources;
}

/** One reader's ordinary site. */
export interface ReaderSite {
  reader: string;
  edition: Edition;
  /**
   * Where on the disk each of its files is. It needs no catalogue, worker or inventory. A file that several sites
   * have at one place, such as in everyone's folder, is read once.
   */
  files: Map<string, string>;
}

const doorName = fileNameOf(routes.door);

/** Adds each reader's edition to everyone's site, sealed. Of a private site, it leaves nothing else but the door. */
export async function sealSite(
  { folder, known, sources: { edition } }: FinishedSite,
  sites: ReaderSite[],
  { secret, readers }: Sealing,
): Promise<void> {
  const { private: isPrivate, title } = edition.config;
  const contentsOf = contentsReader(folder, known);
  const [door, addWays] = await Promise.all([doorPage(edition.config), waysToTheDoor(edition)]);
  const clear: Contents = new Map();
  if (!isPrivate) {
    const everyones = contentsOf(new Map(known.map(({ path }) => [path, join(folder, path)])));
    addWays(everyones);
    addInventory(everyones, edition);
    for (const [path, content] of everyones) clear.set(path, content);
  }
  const doors = [doorName, ...(isPrivate ? [routes.front, routes.notFound].map(fileNameOf) : [])];
  for (const path of isPrivate ? [...doors, otherNotFound] : doors) clear.set(path, inMemory(path, door));

  const owned = sites.map((site) => {
    const contents = contentsOf(site.files);
    addWays(contents);
    contents.set(doorName, clear.get(doorName)!);
    addInventory(contents, site.edition);
    return [...contents.values()].filter(
      ({ path, sha256 }) => clear.get(path)?.sha256 !== sha256 && !isForTheHost(path),
    );
  });
  const target = { folder, secret };
  mkdirSync(join(folder, sealedFolder), { recursive: true });
  const { entryOf, written } = await sealFiles(target, owned.flat());
  const lists: [name: Hex, sealed: Hex][] = [];
  for (const [index, { reader }] of sites.entries()) {
    const list: ReaderList = { reader, files: owned[index]!.map(entryOf) };
    const piece = await sealPiece(target, Buffer.from(JSON.stringify(list)), listType);
    const readerKey = await derive(readers.find(({ name }) => name === reader)!.key);
    lists.push([readerKey.name, toHex(seal(readerKey, fromHex(piece.key)))]);
    written.push(piece.written);
  }
  const index: Lists = { isPrivate, lists: Object.fromEntries(lists.sort()) };
  clear.set(listsName, inMemory(listsName, JSON.stringify(index)));

  if (isPrivate) removeCampaign(folder);
  writeChanged(folder, clear, isPrivate ? [] : known);
  const about = isPrivate ? marksOf(edition, secret) : { title };
  await writeCatalogue(folder, about, [...clear.values(), ...written]);
}

function removeCampaign(folder: string): void {
  for (const name of readdirSync(folder)) {
    const stays = `${name}/` === sealedFolder || `/${name}` === routes.worker || isForTheHost(name);
    if (!stays) rmSync(join(folder, name), { recursive: true });
  }
}

function writeChanged(folder: string, contents: Contents, present: MadeFile[]): void {
  const hashes = new Map(present.map(({ path, sha256 }) => [path, sha256]));
  for (const { path, sha256, source } of contents.values())
    if (hashes.get(path) !== sha256) writeWithFolder(join(folder, path), bytesOf(source));
}
