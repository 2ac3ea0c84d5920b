import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Edition } from '../../edition/index.ts';
import { notFoundAddress } from '../addresses.ts';
import { catalogueEntries, type CatalogueEntry } from '../catalogue.ts';
import { essentials } from './essentials.ts';
import type { Inventory } from './inventory.ts';
import { manifestOf, usualIcons } from './manifest.ts';

const workerName = 'sw.js';
const manifestName = 'manifest.webmanifest';

/** Makes a finished site installable, and readable with no network. Gives the files that it listed. */
export async function writeOffline(
  folder: string,
  edition: Edition,
  known: CatalogueEntry[],
): Promise<CatalogueEntry[]> {
  writeFileSync(join(folder, manifestName), manifestOf(edition));
  for (const [name, content] of usualIcons())
    if (!existsSync(join(folder, name))) writeFileSync(join(folder, name), content);
  const listed = catalogueEntries(folder, known);
  const inventory = JSON.stringify(inventoryOf(folder, listed, edition));
  writeFileSync(join(folder, workerName), `const inventory=${inventory};\n${await workerCode()}`);
  return listed;
}

function inventoryOf(folder: string, listed: CatalogueEntry[], edition: Edition): Inventory {
  const files = new Map<string, Inventory['files'][number]>();
  for (const { path, size, sha256 } of listed) {
    const address = `/${path}`.replace(/\/index\.html$/, '/');
    if (address === notFoundAddress || address.includes('/.')) continue;

    files.set(address, [address.slice(1), sha256.slice(0, 10), size]);
  }
  const first = essentials(
    folder,
    new Map([...files].map(([address, [, , size]]) => [address, size])),
    edition,
  );
  const order = new Set([...first, ...files.keys()]);
  return { files: [...order].map((address) => files.get(address)!), essential: first.size };
}

async function workerCode(): Promise<string> {
  const { build } = await import('rolldown');
  const { output } = await build({
    input: fileURLToPath(new URL('../../../src/build/offline/worker/main.ts', import.meta.url)),
    tsconfig: false,
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}
