import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileNameOf } from '../../base/address.ts';
import { obtain } from '../../base/lazy.ts';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { catalogueEntry, catalogueName, type MadeFile } from '../catalogue.ts';
import { inventoryFiles } from '../offline/inventory-files.ts';
import { inventoryName, isPage, nameOfFile, pointerName, stampedRevision } from '../offline/inventory.ts';
import { bytesOf, type Source } from './sealer.ts';

/** A file of someone's site, on the disk or in memory. */
export interface Content extends MadeFile {
  source: Source;
}

/** One site's files, by their paths in it. */
export type Contents = Map<string, Content>;

/** What each site has of its own accord, or does without. */
const madeHere = new Set([inventoryName, pointerName, catalogueName, fileNameOf(routes.worker)]);

function describe(path: string, bytes: Buffer): MadeFile {
  const name = nameOfFile(path);
  const revision = isPage(name) ? stampedRevision(name, bytes.subarray(-4096).toString('latin1')) : undefined;
  return { ...catalogueEntry(path, bytes), revision };
}

export function inMemory(path: string, content: string | Uint8Array): Content {
  const bytes = Buffer.from(content);
  return { ...describe(path, bytes), source: bytes };
}

/** Gives a way to list a site's files, which hashes each file on the disk once, and none that is `known` in `folder`. */
export function contentsReader(folder: string, known: MadeFile[]): (files: Map<string, string>) => Contents {
  const described = new Map(known.map((file) => [join(folder, file.path), file]));
  const optional = new Set(known.filter(({ isOptional }) => isOptional).map(({ path }) => path));
  return (files) => {
    const paths = [...files.keys()].filter((path) => !madeHere.has(path)).sort();
    return new Map(
      paths.map((path) => {
        const source = files.get(path)!;
        const file = obtain(described, source, () => describe(path, readFileSync(source)));
        return [path, { ...file, path, isOptional: optional.has(path), source }];
      }),
    );
  };
}

export function textOf(content: Content): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytesOf(content.source));
}

/** Adds the files by which a device saves these for offline use. */
export function addInventory(contents: Contents, edition: Edition): void {
  const files = inventoryFiles([...contents.values()], edition, (path) => textOf(contents.get(path)!));
  for (const [path, text] of files) contents.set(path, inMemory(path, text));
}
