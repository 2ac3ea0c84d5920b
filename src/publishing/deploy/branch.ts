import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../base/folders.ts';
import { type Branch, catalogueOf, commitMessage, committer, type Deployed } from './deployed.ts';
import type { ObjectFormat, Remote } from './remote.ts';

type Fetched = Deployed & { format: ObjectFormat };

/** A branch on any host, reached with the git that is installed. */
export async function openGitBranch(remote: Remote): Promise<Branch> {
  const before = await readBranch(remote);
  const { name, address } = remote;
  return { name, address, before, replace: (site) => replaceBranch(remote, site, before) };
}

export async function readBranch({ url, ref, name, ...remote }: Remote): Promise<Fetched | undefined> {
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
  const catalogue = await catalogueOf({ paths, read }, name, 'Choose another branch with --branch.');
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
  yield `commit refs/site\ncommitter ${committer.name} <${committer.email}> ${now} +0000\n`;
  yield* data(commitMessage);
  // The host wrote its custom domain here. A CNAME from `public/` comes later, and wins.
  if (cname !== undefined) yield* file('CNAME', cname);
  for (const path of filesIn(site)) yield* file(path, readFileSync(join(site, path)));
  yield 'done\n';
}

export async function replaceBranch(
  { url, ref, git }: Remote,
  site: string,
  before?: Fetched,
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
