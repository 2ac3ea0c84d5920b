import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refusal, type Problem } from '../base/problems.ts';
import { isLitter, isWithin } from '../edition/index.ts';
import { filesIn, realPath } from '../base/folders.ts';
import { notFoundAddress } from './addresses.ts';

/** Each file's name in the site, with a way to read what is published of it. */
export type PublicFiles = Map<string, () => Promise<Uint8Array>>;

function problemWith(name: string, message: string, fix: string): Problem {
  return { file: `public/${name}`, line: 1, column: 1, message, fix };
}

/** The names that a site has, or may have next week. A picture or a download among its pages is none of them. */
const sitesOwn = [
  /^(index\.html|404\.html|rss\.xml|sitemap\.xml|catalog\.json|sw\.js|manifest\.webmanifest|_astro|pagefind)(\/|$)/,
  /^(archive|character|glossary|media|rulebook|screen|search|tracker)(\/index\.html|$)/,
  /^(calculators|chronicle|departments|issues|lore|mentions|rules)(\/[^.]*$|\/(.*\/)?index\.html|$)/,
  /^issues\/[^/]*\.txt$/,
];

function clash(name: string): Problem {
  const fix = 'Rename it, or move it into a folder of its own.';
  return problemWith(name, `The site keeps the address /${name} for itself.`, fix);
}

/** The files of `public/`, which are published as they are. */
export async function readPublic(root: string): Promise<{ files: PublicFiles; problems: Problem[] }> {
  const files: PublicFiles = new Map();
  const problems: Problem[] = [];
  const campaign = realPath(root);
  for (const name of filesIn(join(root, 'public'))) {
    if (isLitter(name)) continue;
    const path = join(root, 'public', name);
    const fault = existsSync(path) ? faultOf(realPath(path), campaign) : 'leads nowhere';
    if (fault)
      problems.push(problemWith(name, `This link ${fault}.`, 'Put a copy of the file in its place.'));
    else if (sitesOwn.some((names) => names.test(name.toLowerCase()))) problems.push(clash(name));
    else files.set(name, () => readFile(path));
  }
  return { files, problems };
}

function faultOf(target: string, campaign: string): string | undefined {
  if (!isWithin(campaign, target)) return 'leads out of the campaign folder';
  if (!statSync(target).isFile()) return 'does not lead to a file';
  const isSource = isWithin(join(campaign, 'content'), target) && /\.(mdx?|ya?ml)$/i.test(target);
  return isSource ? "would publish the campaign's source, secrets and all" : undefined;
}

/** Adds `public/` to a site whose pages are written, and then the files that hosts look for, unless it had them. */
export async function copyPublic(files: PublicFiles, folder: string): Promise<void> {
  const clashes: Problem[] = [];
  for (const [name, read] of files) {
    if (!writeNew(join(folder, name), await read())) clashes.push(clash(name));
  }
  if (clashes.length > 0) throw new Refusal('Nothing was published.', clashes);

  // Without this, GitHub Pages leaves out folders whose names start with an underscore.
  writeNew(join(folder, '.nojekyll'), new Uint8Array());
  // Neocities has a name of its own for the 404 page.
  const notFound = join(folder, notFoundAddress);
  if (existsSync(notFound)) writeNew(join(folder, 'not_found.html'), readFileSync(notFound));
}

/** False if another file is in the way. */
function writeNew(path: string, content: Uint8Array): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    if (['EEXIST', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}
