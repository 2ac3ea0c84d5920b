import fs from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import git, { Errors, type HttpClient, type TreeEntry } from 'isomorphic-git';
import nodeHttp from 'isomorphic-git/http/node';
import { Refusal } from '../../base/problems.ts';
import { type Branch, catalogueOf, commitMessage, committer, type Deployed } from '../deploy/deployed.ts';
import { patience } from '../patience.ts';
import { outage, tokenRefused, tokenTooWeak, unreachable } from './api.ts';

export const pagesBranch = 'gh-pages';
const ref = `refs/heads/${pagesBranch}`;
const largestFile = 100 * 2 ** 20;

/** isomorphic-git would wait for ever on a silent connection, and overlook one that breaks during the reply. */
const http: HttpClient = {
  async request(request) {
    try {
      const response = await nodeHttp.request({ ...request, fetchOptions: { timeout: patience() } });
      const body = await buffer(response.body!);
      return { ...response, body: once(body) };
    } catch {
      throw unreachable();
    }
  },
};

async function* once(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  yield bytes;
}

interface Repository {
  url: string;
  token: string;
  /** Such as "you/gazette on GitHub". */
  name: string;
  /** Makes the branch the repository's default. isomorphic-git can't fetch from one whose default doesn't exist. */
  makeDefault?(): Promise<unknown>;
}

export interface GitHubBranch extends Branch {
  /** Whether the repository has other branches. */
  hasOthers: boolean;
}

/** The branch that Pages serves, reached without git from a new repository in `scratch`. */
export async function openGitHubBranch(
  { url, token, name, makeDefault }: Repository,
  scratch: string,
): Promise<GitHubBranch> {
  const local = { fs, gitdir: fs.mkdtempSync(join(scratch, 'git-')), cache: {} };
  const Authorization = `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  // isomorphic-git adds to the headers that it is given, so each call gets its own.
  const remote = () => ({ http, url, headers: { Authorization } }) as const;
  const explain = (error: unknown): never => {
    throw explained(error, name);
  };
  await git.init({ ...local, bare: true });
  await git.addRemote({ ...local, remote: 'origin', url });
  const refs = await git.listServerRefs(remote()).catch(explain);
  const heads = refs.filter((each) => each.ref.startsWith('refs/heads/'));

  async function fetchSite(): Promise<Deployed> {
    if (!refs.some((each) => each.ref === 'HEAD')) await makeDefault?.();
    const { fetchHead } = await git.fetch({
      ...local,
      ...remote(),
      ref: pagesBranch,
      singleBranch: true,
      depth: 1,
    });
    const oid = fetchHead!;
    const { tree, parent } = (await git.readCommit({ ...local, oid })).commit;
    const blobs = new Map<string, string>();
    async function list(oid: string, folder: string): Promise<void> {
      for (const entry of (await git.readTree({ ...local, oid })).tree) {
        if (entry.type === 'tree') await list(entry.oid, `${folder}${entry.path}/`);
        else blobs.set(folder + entry.path, entry.oid);
      }
    }
    await list(tree, '');
    const read: Deployed['read'] = async (path) => {
      const oid = blobs.get(path);
      return oid && new TextDecoder().decode((await git.readBlob({ ...local, oid })).blob);
    };
    const paths = new Set(blobs.keys());
    const catalogue = await catalogueOf({ paths, read }, name, 'Choose another name in the GitHub set-up.');
    return { commit: oid, tree, hasHistory: parent.length > 0, catalogue, paths, read };
  }
  const before = heads.some((head) => head.ref === ref) ? await fetchSite().catch(explain) : undefined;

  async function writeTree(folder: string): Promise<string> {
    const tree: TreeEntry[] = [];
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) {
        tree.push({ mode: '040000', type: 'tree', path: entry.name, oid: await writeTree(path) });
        continue;
      }
      if (fs.statSync(path).size > largestFile)
        throw new Refusal(
          `GitHub takes no file over 100 MB, and ${entry.name} is larger.\nMake it smaller or leave it out, and try again.`,
        );
      const oid = await git.writeBlob({ ...local, blob: fs.readFileSync(path) });
      tree.push({ mode: '100644', type: 'blob', path: entry.name, oid });
    }
    return git.writeTree({ ...local, tree });
  }

  async function replace(site: string): Promise<boolean> {
    // GitHub wrote the custom domain here. One from `public/` wins.
    const cname = await before?.read('CNAME');
    if (cname !== undefined && !fs.existsSync(join(site, 'CNAME')))
      fs.writeFileSync(join(site, 'CNAME'), cname);
    const tree = await writeTree(site);
    if (before?.tree === tree && !before.hasHistory) return false;
    const author = { ...committer, timestamp: Math.floor(Date.now() / 1000), timezoneOffset: 0 };
    const commit = { message: commitMessage, tree, parent: [], author, committer: author };
    await git.writeRef({ ...local, ref, value: await git.writeCommit({ ...local, commit }), force: true });
    const expected = before?.commit ?? '0'.repeat(40);
    await git
      .push({
        ...local,
        ...remote(),
        ref,
        force: true,
        onPrePush: ({ remoteRef }) => remoteRef.oid === expected,
      })
      .catch(explain);
    return true;
  }
  return { name, address: url, before, replace, hasOthers: heads.some((head) => head.ref !== ref) };
}

function explained(error: unknown, name: string): unknown {
  if (error instanceof Errors.HttpError) {
    const status = error.data.statusCode;
    return status === 401
      ? tokenRefused()
      : status === 403 || status === 404
        ? tokenTooWeak()
        : outage(status);
  }
  if (error instanceof Errors.UserCanceledError)
    return new Refusal(
      `Someone else changed ${name} while the site was being made, so it was left alone.\nTry again.`,
    );
  if (error instanceof Errors.GitPushError) {
    const reason = error.data.result.refs[ref]?.error;
    return new Refusal(
      `GitHub did not take the site (${reason}).\nIf the repository has rules that protect the branch ${pagesBranch}, remove them in its settings. Then try again.`,
    );
  }
  return error instanceof Errors.SmartHttpError || error instanceof Errors.ParseError ? unreachable() : error;
}
