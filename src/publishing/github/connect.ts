import { tmpdir } from 'node:os';
import { Refusal } from '../../base/problems.ts';
import { withScratch } from '../../build/scratch.ts';
import { loadEdition } from '../../edition/index.ts';
import { readAccounts, updateAccounts } from '../accounts.ts';
import { idFromHistory, refuseAnothers } from '../deploy/owner.ts';
import { readRecord, updateRecord } from '../deploy/record.ts';
import { forgetOnline } from '../deploy/online.ts';
import { githubApi, tokenTooWeak } from './api.ts';
import { pagesBranch } from './branch.ts';
import { adoptUrl, openGitHubSite } from './site.ts';

export interface GitHubSetUp {
  /** Without it, the saved one is kept. */
  token?: string;
  /** The repository's name, which ends the site's address. */
  name: string;
  /** Whether to go on if another campaign's site is there. Deploying over it needs leave once more. */
  replace?: boolean;
}

/** Makes an empty site on GitHub Pages, saves the token and sets the campaign's `url`, which it returns. */
export async function connectGitHub(root: string, typed: GitHubSetUp): Promise<string> {
  const token = typed.token?.trim() || readAccounts(root).github?.token;
  if (!token || !/^\w{20,}$/.test(token)) {
    throw new Refusal(
      'That is not a GitHub token. A token is a long row of letters and digits that starts with ghp_ or github_pat_, and is not your password.',
    );
  }
  const repository = typed.name.trim();
  if (!/^(?!\.)[\w.-]{1,100}(?<!\.git)$/.test(repository) || /^(ghp|github_pat)_/.test(repository))
    throw new Refusal(
      'The site’s name takes up to 100 letters (a to z), digits and hyphens, as in our-gazette.',
    );

  const user = await githubApi(token)<{ login: string }>('GET /user');
  // Only a classic token tells what it may do.
  const scopes = user.headers.get('x-oauth-scopes');
  if (scopes !== null && !/\b(public_)?repo(,|$)/.test(scopes)) throw tokenTooWeak();
  const account = { token, owner: user.body.login, repository };

  const record = readRecord(root);
  const site = await withScratch(tmpdir(), (scratch) =>
    openGitHubSite(account, scratch, async ({ before, name }) => {
      if (!before?.catalogue || typed.replace) return;
      const claim = {
        edition: await loadEdition(root),
        recorded: record.id,
        derived: await idFromHistory(root),
      };
      await refuseAnothers(before, claim, name);
    }),
  );
  const { address: remote, before } = site.branch;
  if (remote !== record.remote || !before?.catalogue) forgetOnline(root, { isEmpty: !before?.catalogue });
  updateAccounts(root, { github: { ...account, remote } });
  updateRecord(root, { remote, branch: pagesBranch });
  return adoptUrl(root, site);
}
