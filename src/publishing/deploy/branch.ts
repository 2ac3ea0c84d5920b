import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { firstFew } from '../../base/tally.ts';
import { type Catalogue, catalogueName, parseCatalogue } from '../../build/catalogue.ts';
import { filesIn } from '../../base/folders.ts';
import type { ObjectFormat, Remote } from './remote.ts';

/** What a branch holds before a deploy. */
export interface Deployed {
  format: ObjectFormat;
  commit: string;
  tree: string;
  hasHistory: boolean;
  catalogue?: Catalogue;
  paths: Set<string>;
  read(path: string): Promise<string | undefined>;
}

/** Nothing if there is no such branch. It refuses one that holds more than a site and its catalogue. */
export async function readBranch({ url, ref, name, ...remote }: Remote): Promise<Deployed | undefined> {
  const heads = (await remote.git('sha1', ['ls-remote', '--', url, ref])).split('\n');
  const head = heads.find((line) => line.endsWith(`\t${ref}`));
  if (!head) return undefined;
  const format = head.indexOf('\t') === 64 ? 'sha256' : 'sha1';
  const git = (...args: string[]): Promise<string> => remote.git(format, args);
  await git('fetch', '--quiet', '--no-tags', '--depth=1', '--', url, `${ref}:refs/deployed`);

  const paths = new Set(
    (await git('ls-tree', '-r', '-z', '--name-only', 'refs/deployed')).split('\0').slice(0, -1),
  );
  const read: Deployed['read'] = async (path) =>
    paths.has(path) ? git('cat-file', 'blob', `refs/deployed:${path}`) : undefined;
  const catalogue = parseCatalogue((await read(catalogueName)) ?? '');
  const site = catalogue ? [catalogueName, ...catalogue.files.map(({ path }) => path)] : [];
  const others = [...paths.difference(new Set([...site, '.nojekyll', 'CNAME']))];
  if (others.length > 0) {
    throw new Refusal(
      `${name} holds files that deploy did not put there: ${firstFew(others)}.\n` +
        'Deploying would erase them. Choose another branch with --branch.',
    );
  }
  const [commit = '', tree = ''] = (await git('rev-parse', 'refs/deployed', 'refs/deployed^{tree}')).split(
    '\n',
  );
  const hasHistory = /^parent /m.test(await git('cat-file', 'commit', commit));
  return { format, commit, tree, hasHistory, catalogue, paths, read };
}

/** For `git fast-import`, which takes bytes as they are: no ignore rule, line-end setting or identity applies. */
function* commitOf(site: string, cname?: string): Generator<string | Uint8Array> {
  function* data(content: string | Uint8Array): Generator<string | Uint8Array> {
    yield* [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
  }
  function* file(path: string, content: string | Uint8Array): Generator<string | Uint8Array> {
    yield `M 100644 inline ${JSON.stringify(path)}\n`;
    yield* data(content);
  }
  const now = Math.floor(Date.now() / 1000);
  yield `commit refs/site\ncommitter Questcrier <questcrier@example.invalid> ${now} +0000\n`;
  yield* data('Publish the site\n');
  // The host wrote its custom domain here. A CNAME from `public/` comes later, and wins.
  if (cname !== undefined) yield* file('CNAME', cname);
  for (const path of filesIn(site)) yield* file(path, readFileSync(join(site, path)));
  yield 'done\n';
}

/** Makes the site the branch's only commit, unless someone has pushed since it was read. False if it already is. */
export async function replaceBranch(
  { url, ref, git }: Remote,
  site: string,
  before?: Deployed,
): Promise<boolean> {
  const cname = await before?.read('CNAME');
  async function push(format: ObjectFormat): Promise<boolean> {
    await git(format, ['fast-import', '--quiet', '--done'], commitOf(site, cname));
    const tree = (await git(format, ['rev-parse', 'refs/site^{tree}'])).trim();
    if (before?.tree === tree && !before.hasHistory) return false;
    const lease = `--force-with-lease=${ref}:${before?.commit ?? ''}`;
    await git(format, ['push', '--quiet', '--no-signed', lease, '--', url, `refs/site:${ref}`]);
    return true;
  }
  // An empty repository shows its object format only by refusing the other.
  return push(before?.format ?? 'sha1').catch((error: Error) => {
    if (before || !error.message.includes('hash algorithm')) throw error;
    return push('sha256');
  });
}
