import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Refusal } from '../base/problems.ts';
import { isLitter, isWithin } from '../edition/index.ts';
import { firstFew } from '../base/tally.ts';
import { catalogueName, parseCatalogue } from './catalogue.ts';
import { filesIn, realPath } from '../base/folders.ts';
import { checkReplaceable } from './replace-folder.ts';

/** Refuses, before any work is done, a place for the site that overlaps the campaign's source or can't be replaced. */
export function checkPlace(out: string, root: string): void {
  const folder = realPath(out);
  const source = ['content', 'public', 'components'].map((name) => realPath(join(root, name)));
  if (
    isWithin(folder, realPath(root)) ||
    source.some((part) => isWithin(part, folder) || isWithin(folder, part))
  ) {
    throw new Refusal(
      `The site can't go in ${out}, as the campaign's own files are there. Name another folder.`,
    );
  }
  let parent = dirname(folder);
  while (!existsSync(parent) && dirname(parent) !== parent) parent = dirname(parent);
  try {
    accessSync(`${parent}${sep}.`, constants.W_OK);
  } catch {
    throw new Refusal(`The site can't go in ${out}, as ${parent} is not a folder that you may write in.`);
  }
  checkReplaceable(folder, checkContents);
}

/** Refuses a folder that holds anything but the files of an earlier build, as its catalogue lists them. */
export function checkContents(folder: string): void {
  if (!statSync(folder).isDirectory()) throw new Refusal(`${folder} is a file. Name a new or empty folder.`);
  const present = filesIn(folder).filter((name) => !isLitter(name));
  const catalogue = present.includes(catalogueName)
    ? parseCatalogue(readFileSync(join(folder, catalogueName), 'utf8'))
    : undefined;
  const built = new Set(catalogue && [catalogueName, ...catalogue.files.map(({ path }) => path)]);
  const others = present.filter((name) => !built.has(name.normalize()) && !built.has(name));
  if (others.length === 0) return;

  const named = firstFew(others);
  const fix = catalogue
    ? "Move what you added into the campaign's public folder, which every build copies, or out of the way."
    : 'Name a new or empty folder with --out.';
  throw new Refusal(`A build replaces all of ${folder}, which holds what no build made: ${named}.\n  ${fix}`);
}
