import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileNameOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { catalogueEntries, type CatalogueEntry, type MadeFile } from '../catalogue.ts';
import { essentials } from './essentials.ts';
import { inventoryName, pointerName, revisionLength, type Inventory, type Pointer } from './inventory.ts';
import { manifestOf, usualIcons } from './manifest.ts';
import { revisionOf } from './stamp.ts';

/** Hidden files, and those that are for the host and not for readers. */
const neverSaved = /(^|\/)\.|^(not_found\.html|robots\.txt|_headers|_redirects|CNAME)$/;

/**
 * Makes a finished site installable, and readable with no network. `written` is what the build made, which leaves
 * out the files of `public/`. Gives the files that it listed.
 */
export async function writeOffline(
  folder: string,
  edition: Edition,
  written: MadeFile[],
): Promise<CatalogueEntry[]> {
  writeFileSync(join(folder, routes.manifest), manifestOf(edition));
  for (const [name, content] of await usualIcons())
    if (!existsSync(join(folder, name))) writeFileSync(join(folder, name), content);

  const made = new Set(written.map(({ path }) => path));
  const files = new Map<string, Inventory['files'][number]>();
  const optional: string[] = [];
  const listed = catalogueEntries(folder, written);
  for (const { path, size, sha256, revision = sha256.slice(0, revisionLength) } of listed) {
    if (neverSaved.test(path) || path === fileNameOf(routes.notFound)) continue;
    const name = path.replace(/(^|\/)index\.html$/, '$1');
    files.set(`/${name}`, [name, revision, size]);
    if (!made.has(path)) optional.push(name);
  }

  const sizes = new Map([...files].map(([address, [, , size]]) => [address, size]));
  const first = essentials(folder, sizes, edition);
  const inventory = JSON.stringify({
    files: [...new Set([...first, ...files.keys()])].map((address) => files.get(address)!),
    essential: first.size,
    optional,
  } satisfies Inventory);
  const pointer: Pointer = { revision: revisionOf(inventory) };
  writeFileSync(join(folder, inventoryName), inventory);
  writeFileSync(join(folder, pointerName), JSON.stringify(pointer));
  writeFileSync(join(folder, routes.worker), await workerCode());
  return listed;
}

async function workerCode(): Promise<string> {
  const { build } = await import('rolldown');
  const { output } = await build({
    input: fileURLToPath(new URL('../../../src/build/offline/worker/main.ts', import.meta.url)),
    tsconfig: false,
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}
