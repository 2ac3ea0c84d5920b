import { existsSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isAtTop, kinds, pageKinds } from '../base/kinds.ts';
import * as routes from '../base/routes.ts';
import { Refusal, type Problem } from '../base/problems.ts';
import { isByProduct, isWithin, startOf, strayCopy, untilChanged } from '../edition/index.ts';
import { cleanFile } from '../edition/media/clean/index.ts';
import { mostBytes } from '../edition/media/file-types.ts';
import { sizeInWords } from '../edition/media/label.ts';
import { privateFileProblem } from '../edition/media/private-files.ts';
import { filesIn, realPath, writeWithFolder } from '../base/folders.ts';

/** Each file's name in the site, with a way to read what is published of it. */
export type PublicFiles = Map<string, () => Promise<Uint8Array>>;

/** A file without its metadata. Nothing if it has none, so that such a file isn't held in memory. */
const cleaned = untilChanged(async (root, file) => {
  const saved = await readFile(join(root, file));
  const bytes = await cleanFile(file, saved);
  return bytes === saved ? undefined : bytes;
});

function problemWith(name: string, message: string, fix: string): Problem {
  return { ...startOf(`public/${name}`), message, fix };
}

/** What a file of the site may be called, now or next week, as a pattern for each route. */
const sitesOwn = Object.values(routes)
  .filter((route) => route !== routes.former && route !== routes.topPage && route !== routes.icon)
  .map((route) => {
    const pattern = route
      .replaceAll('.', '\\.')
      .replace(
        '[folder]',
        `(${pageKinds.flatMap((kind) => (isAtTop(kind) ? [] : kinds[kind].folder)).join('|')})`,
      )
      .replace(/\[\\.*\]\//, '([^/]+/)?')
      .replace(/\[\w+\]/g, '[^/]+');
    return new RegExp(`^${pattern}$`);
  });

/** The folders that those files are in, in which a file's name would be in the way too. */
const sitesFolders = new Set(Object.values(routes).map((route) => route.split('/')[1]));

/** A picture or a download among the site's pages takes none of its addresses. */
function isSitesOwn(name: string): boolean {
  const address = `/${name.toLowerCase()}`;
  const [, first = ''] = address.split('/');
  const asPage = address.replace(/(\/[^./]+)$/, '$1/').replace(/\/index\.html$/, '/');
  return (
    [routes.bundle, routes.searchFiles, routes.door].some((folder) => address.startsWith(folder)) ||
    (sitesFolders.has(first) && (first.includes('.') || address === `/${first}`)) ||
    sitesOwn.some((pattern) => pattern.test(asPage))
  );
}

function clash(name: string): Problem {
  const fix = 'Rename it, or move it into a folder of its own.';
  return problemWith(name, `The site keeps the address /${name} for itself.`, fix);
}

/** Hidden names that hosts and browsers look for. */
const hostsOwn =
  /^\.(well-known|ht(access|passwd|groups?)|nojekyll|domains|user\.ini|gitlab-ci\.yml|cpanel\.yml|ic-assets\.json5?|(assets|cf|surge|vercel)ignore)$/;

const hostsSettings =
  /^(CNAME|_headers|_redirects|robots\.txt|netlify\.toml|(vercel|staticwebapp\.config)\.json|web\.config)$/;

/** Whether a file of a site is for its host to read, and not for readers. */
export function isForTheHost(name: string): boolean {
  return hostsSettings.test(name) || hostsOwn.test(name.split('/')[0]!);
}

/** Neocities has a name of its own for the 404 page. */
export const otherNotFound = 'not_found.html';

/** The files of `public/`, less their metadata. Backups, hidden files and repositories are left out. */
export async function readPublic(root: string): Promise<{ files: PublicFiles; problems: Problem[] }> {
  const files: PublicFiles = new Map();
  const problems: Problem[] = [];
  for (const name of filesIn(join(root, 'public'))) {
    if (name.split('/').some((part) => isByProduct(part) && !hostsOwn.test(part))) continue;
    try {
      files.set(name, await openFile(root, name));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const fix = 'To keep it back instead, move it out of public/.';
      problems.push(error.problems[0] ?? problemWith(name, `This file ${error.message}.`, fix));
    }
  }
  return { files, problems };
}

/** Gives a way to read what is published of a file, or throws a `Refusal`. */
async function openFile(root: string, name: string): Promise<() => Promise<Uint8Array>> {
  const [file, path] = [`public/${name}`, join(root, 'public', name)];
  const fault = existsSync(path) ? faultOf(realPath(path), realPath(root)) : 'leads nowhere';
  const misplaced = fault
    ? problemWith(name, `This link ${fault}.`, 'Put a copy of the file in its place.')
    : isSitesOwn(name) && clash(name);
  if (!misplaced && statSync(path).size > mostBytes)
    throw new Refusal(
      `is over the limit of ${sizeInWords(mostBytes)}. Put it on a file host, and link to it there`,
    );
  const found = misplaced || (strayCopy(root, file) ?? (await privateFileProblem(root, file)));
  if (found) throw new Refusal(found.message, [found]);

  const bytes = await cleaned(root, file);
  return async () => bytes ?? readFile(path);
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
  const notFound = join(folder, routes.notFound);
  if (existsSync(notFound)) writeNew(join(folder, otherNotFound), readFileSync(notFound));
}

/** False if another file is in the way. */
function writeNew(path: string, content: Uint8Array): boolean {
  try {
    writeWithFolder(path, content, { flag: 'wx' });
    return true;
  } catch (error) {
    if (['EEXIST', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}
