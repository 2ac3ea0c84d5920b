import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { firstFew } from '../../base/tally.ts';
import { catalogueName, parseCatalogue } from '../../build/catalogue.ts';
import { filesIn } from '../../base/folders.ts';
import type { Remote } from './remote.ts';

/** What a branch holds before a deploy. */
interface Deployed {
  commit: string;
  tree: string;
  hasHistory: boolean;
  /** The custom domain that the host wrote there. */
  cname?: string;
}

/** Nothing if there is no such branch. It refuses one that holds more than a site and its catalogue. */
export async function readBranch({ url, ref, name, git }: Remote): Promise<Deployed | undefined> {
  const heads = await git(['ls-remote', '--', url, ref]);
  if (!heads.split('\n').some((line) => line.endsWith(`\t${ref}`))) return undefined;
  await git(['fetch', '--quiet', '--no-tags', '--depth=1', '--', url, `${ref}:refs/deployed`]);

  const paths = (await git(['ls-tree', '-r', '-z', '--name-only', 'refs/deployed'])).split('\0').slice(0, -1);
  const read = async (path: string): Promise<string | undefined> =>
    paths.includes(path) ? git(['cat-file', 'blob', `refs/deployed:${path}`]) : undefined;
  const catalogue = parseCatalogue((await read(catalogueName)) ?? '');
  const site = catalogue ? [catalogueName, ...catalogue.files.map(({ path }) => path)] : [];
  const expected = new Set([...site, '.nojekyll', 'CNAME']);
  const others = paths.filter((path) => !expected.has(path));
  if (others.length > 0) {
    throw new Refusal(
      `${name} holds files that deploy did not put there: ${firstFew(others)}.\n` +
        'Deploying would erase them. Choose another branch with --branch.',
    );
  }
  const [commit = '', tree = ''] = (await git(['rev-parse', 'refs/deployed', 'refs/deployed^{tree}'])).split(
    '\n',
  );
  const hasHistory = /^parent /m.test(await git(['cat-file', 'commit', commit]));
  return { commit, tree, hasHistory, cname: await read('CNAME') };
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
  yield `commit refs/site\ncommitter Questcrier <questcrier@example.invalid> now\n`;
  yield* data('Publish the site\n');
  // A CNAME from `public/` comes later, and wins.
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
  await git(['fast-import', '--quiet', '--done', '--date-format=now'], commitOf(site, before?.cname));
  const tree = (await git(['rev-parse', 'refs/site^{tree}'])).trim();
  if (before?.tree === tree && !before.hasHistory) return false;
  const lease = `--force-with-lease=${ref}:${before?.commit ?? ''}`;
  await git(['push', '--quiet', '--no-signed', lease, '--', url, `refs/site:${ref}`]);
  return true;
}
