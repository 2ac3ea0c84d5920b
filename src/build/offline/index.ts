import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { browserCode } from '../browser-code.ts';
import { catalogueEntries, type MadeFile } from '../catalogue.ts';
import { inventoryFiles } from './inventory-files.ts';
import { manifestOf, usualIcons } from './manifest.ts';

/**
 * Makes a finished site installable, and readable with no network. `written` is what the build made, which leaves
 * out the files of `public/`. Gives the files that it listed.
 */
export async function writeOffline(
  folder: string,
  edition: Edition,
  written: MadeFile[],
): Promise<MadeFile[]> {
  writeFileSync(join(folder, routes.manifest), manifestOf(edition));
  for (const [name, content] of await usualIcons(edition))
    if (!existsSync(join(folder, name))) writeFileSync(join(folder, name), content);

  const made = new Set(written.map(({ path }) => path));
  const listed = catalogueEntries(folder, written).map((file) =>
    made.has(file.path) ? file : { ...file, isOptional: true },
  );
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  for (const [name, text] of inventoryFiles(listed, edition, read)) writeFileSync(join(folder, name), text);
  // A private site's worker is in the clear, so it does without the campaign's own words.
  const { config } = edition;
  const language = config.private ? { lang: config.lang, words: {} } : config;
  writeFileSync(join(folder, routes.worker), await browserCode('offline/worker/main.ts', language));
  return listed;
}
