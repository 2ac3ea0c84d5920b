import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pRetry from 'p-retry';
import { setSiteUrl } from '../../authoring/site-url.ts';
import type { Account } from '../accounts.ts';
import type { Branch } from '../deploy/deployed.ts';
import { RemediableRefusal } from '../remedy.ts';
import { githubApi } from './api.ts';
import { openGitHubBranch, pagesBranch } from './branch.ts';

interface Pages {
  html_url: string;
  build_type?: string | null;
  source?: { branch: string; path: string };
}

export interface GitHubSite {
  branch: Branch;
  /** Where Pages serves it. */
  url: string;
}

/**
 * Makes the repository and turns Pages on, as far as that is still to do. It leaves a repository with other work in
 * it as it was. `vet` may refuse the site that is there.
 */
export async function openGitHubSite(
  { token, owner, repository }: Omit<Account<'github'>, 'remote'>,
  scratch: string,
  vet?: (branch: Branch) => Promise<void>,
): Promise<GitHubSite> {
  const api = githubApi(token);
  const path = `/repos/${owner}/${repository}` as const;
  const name = `${owner}/${repository} on GitHub`;
  let found = await api<{ clone_url: string }>(`GET ${path}`, { expect: [404] });
  const isNew = found.status === 404;
  if (isNew) {
    const body = {
      name: repository,
      private: false,
      has_issues: false,
      has_projects: false,
      has_wiki: false,
    };
    found = await api('POST /user/repos', { body });
  }
  const makeDefault = (): Promise<unknown> => api(`PATCH ${path}`, { body: { default_branch: pagesBranch } });
  const open = (): ReturnType<typeof openGitHubBranch> =>
    openGitHubBranch({ url: found.body.clone_url, token, name, makeDefault }, scratch);
  // A new repository can take a moment to appear.
  let branch = await pRetry(open, { retries: isNew ? 3 : 0 });
  let pages = await api<Pages>(`GET ${path}/pages`, { expect: [404] });

  const { source, build_type } = pages.body;
  const servesOther = build_type === 'workflow' || source?.branch !== pagesBranch || source.path !== '/';
  if (branch.hasOthers && !branch.before?.catalogue) {
    throw new RemediableRefusal(
      'github',
      `${name} already has other work in it, so it was left alone.\nChoose another name in the GitHub set-up.`,
    );
  }
  if (pages.status !== 404 && servesOther) {
    throw new RemediableRefusal(
      'github',
      `${name} is set to show another site, so it was left alone.\nChoose another name in the GitHub set-up. Or, in the repository’s Settings, under Pages, choose the branch ${pagesBranch}.`,
    );
  }
  await vet?.(branch);

  // Only Pages can tell the site's address, which the build needs, and it can't be turned on without a branch.
  if (!branch.before) {
    const empty = mkdtempSync(join(scratch, 'empty-'));
    writeFileSync(join(empty, '.nojekyll'), '');
    await branch.replace(empty);
    branch = await open();
  }
  if (pages.status === 404) {
    const body = { build_type: 'legacy', source: { branch: pagesBranch, path: '/' } };
    pages = await api(`POST ${path}/pages`, { body, expect: [409] });
    if (pages.status === 409) pages = await api(`GET ${path}/pages`);
  }
  return { branch, url: pages.body.html_url };
}

/** Sets the campaign's `url` to where Pages serves the site, or will once it has the domain in `public/CNAME`. */
export function adoptUrl(root: string, { url }: GitHubSite): string {
  const cname = join(root, 'public', 'CNAME');
  const domain = existsSync(cname) && readFileSync(cname, 'utf8').trim();
  return setSiteUrl(root, domain ? `https://${domain}/` : url);
}

/** Why Pages failed to put the branch online, if its last try did. */
export async function pagesFailure({
  token,
  owner,
  repository,
}: Account<'github'>): Promise<string | undefined> {
  const api = githubApi(token);
  const path = `/repos/${owner}/${repository}` as const;
  const { body: build } = await api<{ status?: string; commit?: string; error?: { message: string | null } }>(
    `GET ${path}/pages/builds/latest`,
    { expect: [404] },
  );
  if (build.status !== 'errored') return undefined;
  // The build of an earlier push fails when a later one overtakes it.
  const { body: head } = await api<{ object: { sha: string } }>(`GET ${path}/git/ref/heads/${pagesBranch}`);
  return build.commit === head.object.sha ? (build.error?.message ?? 'no reason given') : undefined;
}

/** Pages builds only after a push, so a site that failed and hasn't changed since has to be asked for. */
export async function rebuildPages({ token, owner, repository }: Account<'github'>): Promise<void> {
  await githubApi(token)(`POST /repos/${owner}/${repository}/pages/builds`);
}
